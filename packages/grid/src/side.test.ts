import { expect, test } from 'vitest';
import { neighbours } from './side';

test('lists neighbours left, right, down, up, inside the grid only', () => {
  const around = (cell) =>
    neighbours({ rows: 3, columns: 3 }, cell).map(({ row, column }) => `${row}${column}`);
  expect(around({ row: 1, column: 1 })).toEqual(['10', '12', '21', '01']);
  expect(around({ row: 2, column: 0 })).toEqual(['21', '10']);
});
