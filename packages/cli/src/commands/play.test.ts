import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

const play = (args, typed, settings) =>
  nsi(`play ${args}`, { input: typed.replaceAll(' ', '\n'), ...settings });
const savedActions = (path) => JSON.parse(readFileSync(path, 'utf8')).actions;

test('two people play, save, resume from the menu and win', async () => {
  enterScratchFolder();
  await play('connect4', '1 1 7 1 7 1 q mardi');
  expect(savedActions('mardi.json')).toEqual([6, 0, 6, 0]);
  const { stdout } = await play('connect4', '2 jeudi mardi 1 7 1 7');
  expect(stdout).toContain('File "jeudi.json": no such file');
  expect(stdout).toContain('Red wins!');
});

test('asks again after a bad entry, and ends in a draw', async () => {
  const { stdout } = await play('connect4 --bots human --set rows=1 --set columns=2', 'x 3 1 1 2');
  expect(stdout).toContain('expected a column from 1 to 2, got "3"');
  expect(stdout).toContain('Column 1 is full.');
  expect(stdout).toContain('Draw after 2 moves.');
});

test('a bot takes the side that it is given', async () => {
  const { stdout } = await play('connect4 --bots hard,human --seed 1', '1 1 1 2 2 2 7 7 7');
  expect(stdout).toContain('Yellow, which column');
  expect(stdout).toContain('Player 1 wins');
});

test('never replaces a file unasked, and survives a name that cannot be written', async () => {
  enterScratchFolder();
  writeFileSync('notes.json', 'precious');
  await play('connect4 --bots human', '4 q notes n no/folder other');
  expect([readFileSync('notes.json', 'utf8'), savedActions('other.json')]).toEqual([
    'precious',
    [3],
  ]);
  await play('connect4 --load other.json', '5 q notes y');
  expect(savedActions('notes.json')).toEqual([3, 4]);
});

test('colours the discs on a screen, unless NO_COLOR is set', async () => {
  const screen = async (env) =>
    (await play('connect4 --bots human', '4', { isTTY: true, env })).stdout;
  expect(await screen({})).toContain('\x1b[41mR');
  expect(await screen({ NO_COLOR: '1' })).not.toContain('\x1b');
});

test('Bataille goes on at each Enter', async () => {
  const { stdout } = await play('bataille --seed 42', ' '.repeat(58));
  expect(stdout).toContain('Player 1 wins after 58 moves.');
});

test('saves a text board and goes on from it', async () => {
  enterScratchFolder();
  await play('connect4 --bots human', '1 2 1 q board.txt');
  expect(readFileSync('board.txt', 'utf8')).toMatch(/R x x x x x x\nR J x x x x x\n$/);
  await play('connect4 --load board.txt --bots human', '2 q board.txt y');
  expect(readFileSync('board.txt', 'utf8')).toMatch(/R J x x x x x\nR J x x x x x\n$/);
});

test.each(['connect=5', 'first=2'])('saves no text board that would lose %s', async (option) => {
  enterScratchFolder();
  await play(`connect4 --bots human --set ${option}`, '1 2 q board.txt whole');
  expect(readdirSync('.')).toEqual(['whole.json']);
});
