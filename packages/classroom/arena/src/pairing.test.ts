import { Random } from '@nsi/rng';
import { expect, test } from 'vitest';
import { allPairs, swissRound, swissRounds } from './pairing';

const field = (count) => Array.from({ length: count }, (_, index) => `bot-${index}`);
const countOf = (list, item) => list.filter((one) => one === item).length;

test('past 16 entrants come Swiss rounds', () => {
  expect([2, 16, 17, 64, 65, 1000].map(swissRounds)).toEqual([null, null, 8, 8, 10, 12]);
});

test('all against all, each starts as often as the others', () => {
  const pairs = allPairs(field(7));
  expect(new Set(pairs.map((pair) => pair.toSorted().join())).size).toBe(21);
  const starters = pairs.map(([first]) => first);
  expect(field(7).map((name) => countOf(starters, name))).toEqual(Array(7).fill(3));
});

test.each([17, 18, 19, 20, 23, 30, 35, 65])(
  '%i play every round, and never meet twice',
  (count) => {
    const names = field(count);
    const rounds = swissRounds(count);
    for (let seed = 0; seed < 10; seed++) {
      const random = new Random(seed);
      const pairs = [];
      for (let round = 0; round < rounds; round++) {
        // A ranking that never moves is the hardest: neighbours run out.
        pairs.push(...swissRound(seed === 0 ? names : random.sample(names, count), pairs));
      }
      expect(names.map((name) => countOf(pairs.flat(), name))).toEqual(Array(count).fill(rounds));
      expect(new Set(pairs.map((pair) => pair.toSorted().join())).size).toBe(pairs.length);
      expect(pairs.filter(([one, other]) => one === other)).toEqual([]);
    }
  },
);
