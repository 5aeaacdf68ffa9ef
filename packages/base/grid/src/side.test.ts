import { expect, test } from 'vitest';
import { formatCell, isInside, neighbour, neighbours, opposite, SIDES, wrapCell } from '.';

test('lists neighbours left, right, down, up, inside the grid only', () => {
  const around = (cell) =>
    neighbours({ rows: 3, columns: 3 }, cell).map(({ row, column }) => `${row}${column}`);
  expect(around({ row: 1, column: 1 })).toEqual(['10', '12', '21', '01']);
  expect(around({ row: 2, column: 0 })).toEqual(['21', '10']);
});

test('corners and wrap-around give eight neighbours, each once', () => {
  const around = (size, settings) =>
    neighbours(size, { row: 0, column: 0 }, settings).map(formatCell).join(' ');
  const [square, both] = [
    { rows: 3, columns: 3 },
    { diagonals: true, wrap: true },
  ];
  expect(around(square, { diagonals: true })).toBe('B1 A2 B2');
  expect(around(square, both)).toBe('C1 B1 A2 A3 C3 B3 C2 B2');
  expect(around({ rows: 1, columns: 2 }, both)).toBe('B1');
  expect(wrapCell(square, { row: -4, column: -3 })).toEqual({ row: 2, column: 0 });
});

test('the opposite side leads back', () => {
  const cell = { row: 1, column: 1 };
  for (const side of SIDES) expect(neighbour(neighbour(cell, side), opposite(side))).toEqual(cell);
  expect(() => opposite('north')).toThrow(RangeError);
});

test.each([isInside, neighbours, wrapCell])('%o refuses a grid for a size', (take) => {
  expect(() => take([[0, 0]], { row: 0, column: 0 })).toThrow(RangeError);
});
