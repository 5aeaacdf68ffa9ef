import { readFileSync, writeFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { fromMoves } from '@nsi/connect4';
import { toSvg } from '@nsi/connect4/picture';
import { expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';
import { main } from '../main';

const save = (actions) => ({ format: 1, game: 'connect4', options: {}, actions });
const won = save([6, 0, 6, 0, 6, 0, 6]);
const pretty = JSON.stringify(won, null, 2);
const answers = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each([
  ['one line', JSON.stringify(won)],
  ['a BOM and CRLF', `\uFEFF${pretty.replaceAll('\n', ' \r\n')}\r\n\r\n`],
  ['UTF-16', Buffer.from(`\uFEFF${pretty}`, 'utf16le')],
])('replays a save in %s, from a file or a pipe', async (_variant, content) => {
  enterScratchFolder();
  writeFileSync('game.json', content);
  expect((await nsi('replay game.json')).stdout).toContain('Player 1 wins after 7 moves.');
  const [answer] = answers((await nsi('replay - --json', { input: content })).stdout);
  expect(answer).toMatchObject({ outcome: { winner: 1 }, legalActions: [] });
});

test('a bad line gets an error line, and the next is served', async () => {
  const lines = [
    '{"format":1,"ga',
    JSON.stringify(save([9])),
    JSON.stringify({ ...won, game: 'chess' }),
    '',
    JSON.stringify(save([3])),
  ];
  const { stdout, status } = await nsi('replay -', { input: lines.join('\r\n') });
  expect(answers(stdout)).toMatchObject([
    { error: { code: 'bad-save' } },
    { error: { code: 'bad-save', details: { index: 0 } } },
    { error: { code: 'bad-save', text: { fr: expect.stringContaining('chess') } } },
    { state: { turn: 2 }, outcome: null, legalActions: [0, 1, 2, 3, 4, 5, 6] },
  ]);
  expect(status).toBe(0);
});

test('answers a line before the next has come', async () => {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const status = main(['replay', '-'], { stdin, stdout, stderr: stdout, env: {} });
  stdin.write(`${JSON.stringify(won)}\n`);
  const answer = await new Promise((resolve) => stdout.once('data', resolve));
  expect(JSON.parse(answer).outcome.winner).toBe(1);
  stdin.end();
  expect(await status).toBe(0);
});

test.each([
  ['cut.json', 'JSON'],
  ['absent.json', 'no such file'],
  ['.', 'it is a folder'],
])('refuses %s', async (path, cause) => {
  enterScratchFolder();
  writeFileSync('cut.json', pretty.slice(0, 50));
  expect(await nsi(`replay ${path}`)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('--out draws the last position, and overwrites nothing but an .svg', async () => {
  enterScratchFolder();
  writeFileSync('game.json', pretty);
  expect((await nsi('replay - --out a.svg', { input: JSON.stringify(won) })).status).toBe(0);
  expect(readFileSync('a.svg', 'utf8')).toBe(toSvg(fromMoves('7171717'), 'en'));
  expect((await nsi('replay game.json --out game.json')).status).not.toBe(0);
  expect(readFileSync('game.json', 'utf8')).toBe(pretty);
});
