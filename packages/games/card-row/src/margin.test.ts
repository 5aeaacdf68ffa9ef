import { expect, test } from 'vitest';
import { bestMargin } from './margin';

test.each([
  [[8, 13, 3, 7], 9],
  [[], 0],
  [[-0], 0],
  [[5], 5],
  [[1, 13, 1], -11],
  [Array(2001).fill(3), 3],
])('gives the lead under perfect play, case %#', (values, margin) => {
  expect(bestMargin(values)).toBe(margin);
});

test.each([[null], ['8 13'], [[1, '2']], [[NaN]], [[1.5]], [Array(2)], [Array(10_001).fill(1)]])(
  'refuses anything but a list of integers, case %#',
  (values) => {
    expect(() => bestMargin(values)).toThrow(expect.objectContaining({ code: 'bad-values' }));
  },
);
