import { requireIn, type Cell, type Grid } from './grid';

/** The four ways to line up. The diagonals are named as seen from left to right. */
export const DIRECTIONS = ['horizontal', 'vertical', 'descending', 'ascending'] as const;

/** One of `DIRECTIONS`. */
export type Direction = (typeof DIRECTIONS)[number];

// How far a step goes in each of `DIRECTIONS`.
const DOWN = [0, 1, 1, -1];
const RIGHT = [1, 0, 1, 1];

function holds(values: readonly unknown[], column: number, value: unknown): boolean {
  return column >= 0 && column < values.length && values[column] === value;
}

/** How many cells in a row repeat the value of a cell, going away from it. */
function repeats(grid: Grid<unknown>, { row, column }: Cell, down: number, right: number): number {
  const value = grid[row][column];
  let count = 0;
  for (row += down; row >= 0 && row < grid.length; row += down) {
    if (!holds(grid[row], (column += right), value)) break;
    count++;
  }
  return count;
}

/** The unbroken run of equal values through a cell, from its left or top end. */
export function runThrough(grid: Grid<unknown>, cell: Cell, direction: Direction): Cell[] {
  requireIn(grid, cell);
  const index = DIRECTIONS.indexOf(direction);
  if (index === -1) {
    throw new RangeError(`A direction is ${DIRECTIONS.join(', ')}; got ${direction}.`);
  }
  const down = DOWN[index];
  const right = RIGHT[index];
  const before = repeats(grid, cell, 0 - down, 0 - right);
  const run = new Array<Cell>(before + 1 + repeats(grid, cell, down, right));
  for (let place = 0; place < run.length; place++) {
    const along = place - before;
    run[place] = {
      row: cell.row + ((along * down) | 0),
      column: cell.column + ((along * right) | 0),
    };
  }
  return run;
}

/** The length of the longest of the four runs through a cell. */
export function longestRun(grid: Grid<unknown>, cell: Cell): number {
  requireIn(grid, cell);
  const { row, column } = cell;
  const values = grid[row];
  const value = values[column];
  let left = column;
  let right = column;
  while (left > 0 && values[left - 1] === value) left--;
  while (right + 1 < values.length && values[right + 1] === value) right++;
  let longest = right - left + 1;
  for (let slant = -1; slant <= 1; slant++) {
    let top = row - 1;
    for (let at = column - slant; top >= 0 && holds(grid[top], at, value); at -= slant) top--;
    let bottom = row + 1;
    for (
      let at = column + slant;
      bottom < grid.length && holds(grid[bottom], at, value);
      at += slant
    )
      bottom++;
    longest = Math.max(longest, bottom - top - 1);
  }
  return longest;
}
