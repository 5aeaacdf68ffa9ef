import { expect, test } from 'vitest';
import { nsi } from '../../fixtures/nsi';

test('tells a game to its end', async () => {
  const { stdout, status } = await nsi('run bataille --seed 42');
  expect(stdout).toContain('Trick 1:\nThe computer lays: A Diamonds\nYou lay: J Spades\n');
  expect(stdout).toMatch(/You win the game!\nPlayer 1 wins after 58 moves.\n$/);
  expect(status).toBe(0);
});

test('a drawn seed is printed apart from the save, and gives the same game again', async () => {
  const first = await nsi('run connect4 --bots random,easy --set rows=5 --json');
  const seed = /Seed: (\d+)/.exec(first.stderr)[1];
  const again = await nsi(`run connect4 --bots random,easy --set rows=5 --json --seed ${seed}`);
  expect(again.stdout).toBe(first.stdout);
  expect(JSON.parse(first.stdout)).toMatchObject({
    format: 1,
    game: 'connect4',
    options: { rows: 5 },
  });
});

test('statistics count every game once', async () => {
  const { stdout } = await nsi('run bataille --games 500 --seed 1 --set pickUp=table --json');
  const { results, histogram } = JSON.parse(stdout);
  const sum = (numbers) => numbers.reduce((total, number) => total + number);
  expect(sum(Object.values(results))).toBe(500);
  expect(results.endless).toBeGreaterThan(100);
  expect(sum(histogram.map(({ games }) => games))).toBe(500 - results.endless);
});

test('statistics say how many games were cut off', async () => {
  const { stdout } = await nsi('run connect4 --games 3 --bots random --max-steps 4');
  expect(stdout).toContain('Games cut off  3  100.0 %');
});

test('off a screen, --watch prints each frame without escape codes', async () => {
  const { stdout } = await nsi('run connect4 --watch --max-steps 3 --seed 1');
  expect(stdout.match(/1 2 3 4 5 6 7/g)).toHaveLength(3);
  expect(stdout).not.toContain('\x1b');
});
