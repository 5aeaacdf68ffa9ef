import { requireInside, sizeOf, type Cell, type Grid } from './grid';

/** The four ways to line up. The diagonals are named as seen from left to right. */
export const DIRECTIONS = ['horizontal', 'vertical', 'descending', 'ascending'] as const;

/** One of `DIRECTIONS`. */
export type Direction = (typeof DIRECTIONS)[number];

const STRIDES: Record<Direction, readonly [down: number, right: number]> = {
  horizontal: [0, 1],
  vertical: [1, 0],
  descending: [1, 1],
  ascending: [-1, 1],
};

/** How many cells in a row repeat the value of `cell`, going away from it. */
function repeats(grid: Grid<unknown>, cell: Cell, down: number, right: number): number {
  const value = grid[cell.row][cell.column];
  let count = 0;
  for (let row = cell.row + down, column = cell.column + right; ; row += down, column += right) {
    if (row < 0 || row >= grid.length || column < 0) return count;
    const values = grid[row];
    if (column >= values.length || values[column] !== value) return count;
    count++;
  }
}

/** The unbroken run of equal values through a cell, from its left or top end. */
export function runThrough(grid: Grid<unknown>, cell: Cell, direction: Direction): Cell[] {
  requireInside(sizeOf(grid), cell);
  if (!DIRECTIONS.includes(direction)) {
    throw new RangeError(`A direction is ${DIRECTIONS.join(', ')}; got ${direction}.`);
  }
  const [down, right] = STRIDES[direction];
  const last = repeats(grid, cell, down, right);
  const run: Cell[] = [];
  for (let along = 0 - repeats(grid, cell, 0 - down, 0 - right); along <= last; along++) {
    run.push({ row: cell.row + along * down, column: cell.column + along * right });
  }
  return run;
}

/** The length of the longest of the four runs through a cell. */
export function longestRun(grid: Grid<unknown>, cell: Cell): number {
  requireInside(sizeOf(grid), cell);
  const horizontal = repeats(grid, cell, 0, -1) + repeats(grid, cell, 0, 1);
  const vertical = repeats(grid, cell, -1, 0) + repeats(grid, cell, 1, 0);
  const descending = repeats(grid, cell, -1, -1) + repeats(grid, cell, 1, 1);
  const ascending = repeats(grid, cell, 1, -1) + repeats(grid, cell, -1, 1);
  return 1 + Math.max(horizontal, vertical, descending, ascending);
}
