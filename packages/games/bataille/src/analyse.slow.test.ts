import { expect, test } from 'vitest';
import { analyse } from './analyse';

const sample = (pickUp) => Array.from({ length: 100_000 }, (_, seed) => analyse({ seed, pickUp }));

// Over 100,000 deals, the margins are about three standard errors.
test.each([
  ['table', 35.1],
  ['by-pile', 70.8],
])('picked up %s, %d %% of deals are endless', (pickUp, share) => {
  expect(sample(pickUp).filter(({ period }) => period !== null).length / 1000).toBeCloseTo(
    share,
    0,
  );
});

test('a game lasts 80.3 tricks on average', () => {
  const lengths = sample('winner-first').flatMap(({ tricks }) => tricks ?? []);
  const mean = lengths.reduce((sum, tricks) => sum + tricks) / lengths.length;
  expect(Math.abs(mean - 80.3)).toBeLessThan(0.6);
});
