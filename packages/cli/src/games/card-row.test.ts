import { expect, test } from 'vitest';
import { nsi } from '../../fixtures/nsi';

const ROW = '--set row=8♥,R♠,3♦,7♣';

test('a person plays a bot, and is asked again after a bad entry', async () => {
  const { stdout } = await nsi(`play card-row --bots perfect ${ROW}`, { input: 'x\nD\ng\n' });
  expect(stdout).toContain('[8♥] [K♠] [3♦] [7♣]');
  expect(stdout).toContain('expected L (left) or R (right), got "x"');
  expect(stdout).toContain('Player 1 wins, 20 to 11!');
});

test('hearts and diamonds are red on a screen', async () => {
  const { stdout } = await nsi(`play card-row --bots human ${ROW}`, { isTTY: true });
  expect(stdout).toContain('[\x1b[31m8♥\x1b[39m] [K♠]');
});

test('a row of no cards is refused', async () => {
  const { status, stderr } = await nsi('run card-row --set row=');
  expect([status, stderr]).toEqual([2, expect.stringContaining('1 to 1000 cards')]);
});
