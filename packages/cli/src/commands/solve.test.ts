import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { nsi } from '../../fixtures/nsi.js';
import { main } from '../main';

const [A, B] = ['226744515337', '475772722323'];
const BOTH = `${A} 7\n${B} 4\n`;

test('scores its arguments', async () => {
  expect(await nsi(`solve connect4 ${A} ${B}`)).toEqual({ status: 0, stdout: BOTH, stderr: '' });
});

test('an empty argument is the empty board, and a finished game has a score', async () => {
  expect((await nsi(['solve', 'connect4', '', '7171717'])).stdout).toBe(' 1\n7171717 -18\n');
});

test.each([
  `${A}\n${B}`,
  `${A} -3\n${B} ?\n`,
  `\uFEFF  ${A}\t0\r\n\r\n${B} +18\r\n`,
  `"${A}","7"\n${B};4;\n`,
  Buffer.from(`\uFEFF${A}\r\n${B}\r\n`, 'utf16le'),
])('reads standard input %#', async (input) => {
  expect(await nsi('solve connect4', { input })).toEqual({ status: 0, stdout: BOTH, stderr: '' });
});

test('answers each line before the next has come', async () => {
  const [stdin, stdout] = [new PassThrough(), new PassThrough({ encoding: 'utf8' })];
  const status = main(['solve', 'connect4'], { stdin, stdout, stderr: stdout, env: {} });
  stdin.write(`${A}\n`);
  expect(await vi.waitUntil(() => stdout.read(), { timeout: 200_000 })).toBe(`${A} 7\n`);
  stdin.end();
  expect(await status).toBe(0);
});

test('reports each bad line, serves the others and fails', async () => {
  const input = [A, '448', '1111111', '71717172', '44 53', '4 4 5', B].join('\n');
  const { status, stdout, stderr } = await nsi('solve connect4', { input });
  expect([status, stdout]).toEqual([2, BOTH]);
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^Position 2\. Move 3\. .*from 1 to 7/),
    expect.stringMatching(/^Position 3\. Move 7\. .*full/),
    expect.stringMatching(/^Position 4\. Move 8\. .*over/),
    expect.stringMatching(/^Position 5\. .*no space/),
    expect.stringMatching(/^Position 6\. .*no space/),
  ]);
});

test('--max-nodes answers ? and --nodes counts each position apart', async () => {
  const { status, stdout } = await nsi(
    'solve connect4 4 3 717171 --no-book --max-nodes 50 --nodes',
  );
  expect([status, stdout]).toEqual([0, '4 ? 50\n3 ? 50\n717171 18 0\n']);
});

test('--analyse scores every column', async () => {
  const moves = '21113141657234567765432765432234567765432';
  expect((await nsi(`solve connect4 --analyse --table 1 ${moves}`)).stdout).toBe(
    `${moves} 1 - - - - - -\n`,
  );
});

test.each([
  ['solve pong', /one of connect4/],
  ['solve connect4 4 --table 0', /--table: expected an integer from 1 to 2048/],
  ['solve connect4 4 --max-nodes many', /--max-nodes/],
])('refuses %s', async (line, message) => {
  expect(await nsi(line)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
