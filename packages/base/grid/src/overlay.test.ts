import { expect, test } from 'vitest';
import { collides, fullRows, overlay, removeFullRows } from './overlay';

const grid = [
  [0, 2],
  [1, 1],
  [3, 0],
  [1, 1],
];

test('collides with values and edges', () => {
  expect(collides(grid, [{ row: 0, column: 0 }], 0)).toBe(false);
  expect(collides(grid, [{ row: 0, column: 1 }], 0)).toBe(true);
  expect(collides(grid, [{ row: -1, column: 0 }], 0)).toBe(true);
});

test('removes full rows, and the others fall in order', () => {
  expect(fullRows(overlay(grid, [{ row: 2, column: 1 }], 7), 0)).toEqual([1, 2, 3]);
  expect(removeFullRows(grid, 0)).toEqual([
    [0, 0],
    [0, 0],
    [0, 2],
    [3, 0],
  ]);
});
