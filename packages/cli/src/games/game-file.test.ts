import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

function enterWith(files = {}) {
  enterScratchFolder();
  cpSync(new URL('../../../../examples/games', import.meta.url), '.', { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(name, text);
}

test("a game's file is run between a bot's file and a search, then replayed", async () => {
  enterWith();
  const { stdout } = await nsi(
    'run ./obstruction.js --set size=5 --bots ./centre.js,medium --seed 1 --json',
  );
  writeFileSync('game.json', stdout);
  expect((await nsi('replay game.json --game obstruction.js')).stdout).toContain('Cross plays C3.');
  expect((await nsi('replay game.json')).stderr).toContain('add --game');
  expect((await nsi('list obstruction.js')).stdout).toContain('size = 6');
});

test('a person plays it, and is told how to resume', async () => {
  enterWith();
  const { stdout } = await nsi('play obstruction.js --bots centre.js', {
    input: 'z\na1\nb2\nq\nx\n',
  });
  expect(stdout).toContain('Cross, your move?');
  expect(stdout).toContain('expected a cell, such as B2');
  expect(stdout).toMatch(/Nought plays [CD][34]/);
  expect(stdout).toContain('nsi play obstruction.js --load x.json --bots human,centre.js');
});

test('a save never runs the file that it names', async () => {
  enterWith({ 'a.json': '{"format":1,"game":"./obstruction.js","options":{},"actions":[]}' });
  expect((await nsi('replay a.json')).stderr).toContain('Unknown game');
});

test("a bot's faults are forfeits, in one game and in many", async () => {
  enterWith({
    'Cheat.js': 'export default () => async (view) => { view.board[5].fill(1); return 9; };',
    'crash.js': 'export function play(view, legal) { return view.no[legal]; }',
  });
  expect((await nsi('run connect4 --bots Cheat.js,easy')).stdout).toContain(
    'Red forfeits. The move 9',
  );
  const { stdout, stderr } = await nsi('run connect4 --bots easy,crash.js --games 3 --json');
  expect(JSON.parse(stdout)).toMatchObject({ results: { player1: 3 }, forfeits: { player2: 3 } });
  expect(stderr).toContain('Yellow forfeits. TypeError');
});

test.each([
  ['run half.js', 'it does not export options, step,'],
  ['run nowhere.js', 'no such file'],
  ['run broken.js', 'Fault in the game "broken.js", function toText: Error: oops'],
  ['run connect4 --bots empty.js', 'is not a bot'],
])('nsi %s says what is wrong', async (args, words) => {
  enterWith({
    'half.js': "export const id = 'half'; export const init = () => ({});",
    'broken.js':
      "export * from './obstruction.js'; export function toText() { throw Error('oops'); }",
    'empty.js': 'export const depth = 3;',
  });
  const { status, stderr } = await nsi(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});

// In a process of its own, since the test runner rewrites stack traces.
test("a bot's exception is told with its line", () => {
  enterWith({ 'crash.js': '// Mine.\nexport default (view, legal) => view.no[legal];' });
  const bin = fileURLToPath(new URL('../../bin/nsi.js', import.meta.url));
  const args = [bin, 'run', 'connect4', '--bots', 'crash.js', '--lang', 'en'];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toMatch(
    /forfeits.*\(line 2\)/,
  );
});

test('Connect Four resumes from a board in text, whoever began', async () => {
  enterWith({ 'board.txt': '1 2 3 4\r\nx x x x\r\nx J x x\r\nx J R x\r\n' });
  await nsi('play connect4 --load board.txt', { input: '4\nq\nx\n' });
  expect(JSON.parse(readFileSync('x.json', 'utf8'))).toMatchObject({
    options: { first: 2 },
    actions: [3],
  });
});

const SAVE = '{"format":1,"game":"connect4","options":{},"actions":[3]}';

test('a file that is not JSON is refused with the parser’s own reason', async () => {
  const text = SAVE.replace(',', ' ');
  const reason = await new Response(text).json().catch((error: SyntaxError) => error.message);
  enterWith({ 'a.json': text });
  const { status, stdout, stderr } = await nsi('replay a.json');
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(reason)]);
});

test('Tetris is played piece by piece', async () => {
  const { stdout } = await nsi('play tetris-turns --set queue=IO', { input: '1 3\n2\n' });
  expect(stdout).toContain('|IIOOOO . . . . . . .|');
});
