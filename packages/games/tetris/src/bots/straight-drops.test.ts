import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { playStraightDrops } from '.';

test('a game ends with no more cells left than the board holds', () => {
  for (const seed of [1, 2, 3]) {
    const { lines, pieces } = playStraightDrops({ seed, rows: 7 });
    expect(lines).toBeGreaterThan(0);
    expect(4 * pieces - 10 * lines).toBeGreaterThan(0);
    expect(4 * pieces - 10 * lines).toBeLessThan(70);
  }
});

test('maxPieces cuts a game off', () => {
  expect(playStraightDrops({ seed: 1, rows: 20, maxPieces: 500 }).pieces).toBe(500);
});

test('a seed is needed', () => {
  expect(() => playStraightDrops({})).toThrow(refusal('bad-options', { option: 'seed' }));
});
