import { expect, test } from 'vitest';
import { createGrid, floodFill, formatCell, parseGrid } from '.';

const grid = parseGrid('..#.\n##.#\n####', String);
const corner = { row: 0, column: 0 };

test.each([
  [{}, 'A1 B1'],
  [{ diagonals: true }, 'A1 B1 C2 D1'],
  [{ wrap: true }, 'A1 D1 B1'],
  [{ accepts: (_, { row }) => row === 0 }, 'A1 B1 C1 D1'],
  [{ accepts: (value) => value === '#' }, ''],
])('spreads with %o', (settings, cells) => {
  expect(floodFill(grid, corner, settings).map(formatCell).join(' ')).toBe(cells);
});

test('a large region needs no deep stack', () => {
  expect(
    floodFill(
      createGrid({ rows: 2, columns: 20_000 }, () => 0),
      corner,
    ),
  ).toHaveLength(40_000);
});
