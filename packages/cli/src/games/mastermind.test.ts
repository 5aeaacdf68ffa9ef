import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { nsi } from '../../fixtures/nsi';

const play = (args, typed, settings) =>
  nsi(`play mastermind ${args}`, { input: typed.replaceAll(' ', '\n'), ...settings });

test('a secret is typed unseen, and a mistyped one is not quoted', async () => {
  const input = Object.assign(new PassThrough(), { isTTY: true });
  const running = play('--bots human --set duplicates=false', '', { input });
  for (const line of ['65437', '6544', '6543', '1122']) {
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (input.listenerCount('keypress') === 0);
    input.write(`${line}\r`);
  }
  input.end();
  const { stdout } = await running;
  expect(stdout).toContain('Invalid secret: expected 4 colours from 1 to 6, no duplicates.');
  expect(stdout).toContain('got a repeated colour');
  expect(stdout).toContain('1122');
  expect(stdout).not.toMatch(/6\W*5\W*4/);
});

test('a mistyped guess is quoted, and ? counts the possible secrets', async () => {
  const { stdout } = await play('--bots human --set rounds=1', '3456 1127 1122 ? 3456');
  expect(stdout).toContain('expected 4 colours from 1 to 6, got "1127"');
  expect(stdout).toContain('Possible secrets: 256, including 3 3 3 3.');
  expect(stdout).toContain('Player 2 wins the match, 1 to 0!');
});

test('a bot decodes, then codes', async () => {
  const { stdout } = await play('--bots knuth --seed 1', '1122');
  expect(stdout).toContain('The secret 1 1 2 2 is found in 1 guess.');
  expect(stdout).toContain('Player 1, guess 1 of 10');
});

test('a strategy refuses too many codes', async () => {
  const { status, stderr } = await nsi('run mastermind --seed 1 --set pegs=6');
  expect([status, stderr]).toEqual([2, expect.stringContaining('at most 32,768 codes')]);
});
