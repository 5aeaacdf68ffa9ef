import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countNeighbours, createGrid, neighbours, valueAt } from './index';

test('counts what neighbours lists, on the smallest torus too', () => {
  const side = fc.integer({ min: 1, max: 5 });
  const check = (size, around, bits) => {
    const grid = createGrid(size, ({ row, column }) => (bits >> (row * 5 + column)) & 1);
    expect(countNeighbours(grid, Boolean, around)).toEqual(
      createGrid(
        size,
        (cell) => neighbours(size, cell, around).filter((next) => valueAt(grid, next)).length,
      ),
    );
  };
  const sizes = fc.record({ rows: side, columns: side });
  const arounds = fc.record({ diagonals: fc.boolean(), wrap: fc.boolean() });
  fc.assert(fc.property(sizes, arounds, fc.nat(), check), { seed: 1, numRuns: 500 });
});

test('an empty grid has no counts, and a ragged one is refused', () => {
  expect(countNeighbours([], Boolean, { wrap: true })).toEqual([]);
  expect(() => countNeighbours([[1, 1], [1]], Boolean)).toThrow(RangeError);
});
