import { expect, test } from 'vitest';
import { cellsWhere, createGrid, valueAt, withValue } from './grid';

const grid = createGrid({ rows: 2, columns: 3 }, ({ row, column }) => 3 * row + column);

test('creates and searches in reading order', () => {
  expect(grid).toEqual([
    [0, 1, 2],
    [3, 4, 5],
  ]);
  expect(cellsWhere(grid, (value) => value % 4 === 0)).toEqual([
    { row: 0, column: 0 },
    { row: 1, column: 1 },
  ]);
});

test('reads nothing outside', () => {
  expect(valueAt(grid, { row: 1, column: 2 })).toBe(5);
  expect(valueAt(grid, { row: -1, column: 0 })).toBeUndefined();
  expect(valueAt(grid, { row: 0.5, column: 0 })).toBeUndefined();
});

test('writes on a copy that shares its other rows', () => {
  const written = withValue(grid, { row: 1, column: 0 }, 9);
  expect(written).toEqual([
    [0, 1, 2],
    [9, 4, 5],
  ]);
  expect(written[0]).toBe(grid[0]);
  expect(grid[1][0]).toBe(3);
  expect(() => withValue(grid, { row: 0, column: 3 }, 9)).toThrow(RangeError);
});

test.each([
  [-1, 2],
  [2.5, 2],
  [1e6, 1e6],
  [1e12, 0],
])('refuses %d × %d', (rows, columns) => {
  expect(() => createGrid({ rows, columns }, () => 0)).toThrow(RangeError);
});
