import { requireInside, sizeOf, type Cell, type Grid } from './grid';

/** The four ways to line up. The diagonals are named as seen from left to right. */
export const DIRECTIONS = ['horizontal', 'vertical', 'descending', 'ascending'] as const;

/** One of `DIRECTIONS`. */
export type Direction = (typeof DIRECTIONS)[number];

function strideOf(direction: Direction): Cell {
  switch (direction) {
    case 'horizontal':
      return { row: 0, column: 1 };
    case 'vertical':
      return { row: 1, column: 0 };
    case 'descending':
      return { row: 1, column: 1 };
    case 'ascending':
      return { row: -1, column: 1 };
    default:
      throw new RangeError(`A direction is ${DIRECTIONS.join(', ')}; got ${String(direction)}.`);
  }
}

/** How many cells in a row repeat the value of `cell`, going away from it by one stride. */
function repeats(grid: Grid<unknown>, cell: Cell, down: number, right: number): number {
  const value = grid[cell.row][cell.column];
  let count = 0;
  let row = cell.row + down;
  let column = cell.column + right;
  while (row >= 0 && row < grid.length && column >= 0 && column < grid[row].length) {
    if (grid[row][column] !== value) break;
    count++;
    row += down;
    column += right;
  }
  return count;
}

/** The length of `runThrough`, without building it. */
export function runLength(grid: Grid<unknown>, cell: Cell, direction: Direction): number {
  requireInside(sizeOf(grid), cell);
  const { row, column } = strideOf(direction);
  return repeats(grid, cell, 0 - row, 0 - column) + 1 + repeats(grid, cell, row, column);
}

/** The unbroken run of equal values through a cell, from its left or top end. */
export function runThrough(grid: Grid<unknown>, cell: Cell, direction: Direction): Cell[] {
  const length = runLength(grid, cell, direction);
  const stride = strideOf(direction);
  const before = repeats(grid, cell, -stride.row, -stride.column);
  return Array.from({ length }, (_, index) => ({
    row: cell.row + (index - before) * stride.row,
    column: cell.column + (index - before) * stride.column,
  }));
}
