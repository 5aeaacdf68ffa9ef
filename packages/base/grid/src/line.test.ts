import { expect, test } from 'vitest';
import { longestRun, runThrough } from './line';

const grid = ['x.xx', 'xx.x', 'xxx.'].map((line) => Array.from(line));

test.each([
  ['horizontal', '10 11'],
  ['vertical', '11 21'],
  ['descending', '00 11 22'],
  ['ascending', '20 11 02'],
])('finds the %s run', (direction, cells) => {
  const run = runThrough(grid, { row: 1, column: 1 }, direction);
  expect(run.map(({ row, column }) => `${row}${column}`).join(' ')).toBe(cells);
});

test('refuses an unknown direction or an outside cell', () => {
  expect(() => runThrough(grid, { row: 1, column: 1 }, 'sideways')).toThrow(RangeError);
  expect(() => runThrough(grid, { row: 3, column: 1 }, 'vertical')).toThrow(RangeError);
});

test('measures the longest run', () => {
  expect(longestRun(grid, { row: 1, column: 1 })).toBe(3);
  expect(longestRun(grid, { row: 0, column: 3 })).toBe(2);
});
