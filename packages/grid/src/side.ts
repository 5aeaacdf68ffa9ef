import { isInside, type Cell, type Size } from './grid';

/** The sides of a cell, in the order in which neighbours are listed. */
export const SIDES = ['left', 'right', 'down', 'up'] as const;

/** One of `SIDES`. */
export type Side = (typeof SIDES)[number];

/** The next cell on one side, which may be outside the grid. */
export function neighbour({ row, column }: Cell, side: Side): Cell {
  switch (side) {
    case 'left':
      return { row, column: column - 1 };
    case 'right':
      return { row, column: column + 1 };
    case 'down':
      return { row: row + 1, column };
    case 'up':
      return { row: row - 1, column };
    default:
      throw new RangeError(`A side is ${SIDES.join(', ')}; got ${String(side)}.`);
  }
}

/** The neighbours that are inside the grid. */
export function neighbours(size: Size, cell: Cell): Cell[] {
  return SIDES.map((side) => neighbour(cell, side)).filter((next) => isInside(size, next));
}
