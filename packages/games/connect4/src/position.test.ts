import { expect, test } from 'vitest';
import { init, options } from './index';

const from = (text, more = {}) => init({ board: options.board.parse(text), connect: 3, ...more });

test('tells whose turn it is from the counts', () => {
  expect(from('xxx/RJR').turn).toBe(2);
  expect(from('xxx/JRJ', { first: 2 }).turn).toBe(1);
});

test.each([
  ['xRx/Jxx', /row 1, column 2, floats/],
  ['xxx/RxR', /2 red and 0 yellow/],
  ['xxx/Jxx', /0 red and 1 yellow/],
  ['RRRJxJJ', /went on after a line/],
  ['RRRxJJJ', /went on after a line/],
  ['RRRJJxRRRxJJxJ', /went on after a line/],
  ['JRJx/RRRJ', /went on after a line/],
])('refuses %s', (text, message) => {
  expect(() => from(text)).toThrow(message);
});
