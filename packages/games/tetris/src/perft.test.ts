import { expect, test } from 'vitest';
import { perft } from './perft';

test.each([
  ['', 1],
  ['I', 17],
  ['IO', 153],
  ['IOL', 5266],
  ['IOLJ', 188_374],
  ['T', 34],
  ['TI', 600],
  ['TIO', 5578],
  ['TIOL', 201_082],
])('"%s" has %i paths', { timeout: 60_000 }, (queue, paths) => {
  expect(perft(queue)).toBe(paths);
});
