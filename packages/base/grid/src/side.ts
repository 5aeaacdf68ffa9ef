import { isInside, isSameCell, wrapCell, type Cell, type Size } from './grid';

/** The sides of a cell, in the order in which neighbours are listed. */
export const SIDES = ['left', 'right', 'down', 'up'] as const;

/** One of `SIDES`. */
export type Side = (typeof SIDES)[number];

const OPPOSITES = { left: 'right', right: 'left', down: 'up', up: 'down' } as const;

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
      throw badSide(side);
  }
}

/** The side that faces this one. */
export function opposite(side: Side): Side {
  if (!SIDES.includes(side)) throw badSide(side);
  return OPPOSITES[side];
}

function badSide(side: unknown): RangeError {
  return new RangeError(`A side is ${SIDES.join(', ')}; got ${String(side)}.`);
}

/** Which cells count as next to one another. */
export interface Neighbourhood {
  /** Eight neighbours rather than four. */
  readonly diagonals?: boolean;
  /** Opposite edges meet. */
  readonly wrap?: boolean;
}

/** Those inside the grid: the sides, then the corners in reading order. Each comes once. */
export function neighbours(size: Size, cell: Cell, around?: Neighbourhood): Cell[] {
  const cells = SIDES.map((side) => neighbour(cell, side));
  if (around?.diagonals) {
    for (const row of [cell.row - 1, cell.row + 1]) {
      cells.push({ row, column: cell.column - 1 }, { row, column: cell.column + 1 });
    }
  }
  if (!around?.wrap) return cells.filter((next) => isInside(size, next));
  const [centre, ...wrapped] = [cell, ...cells].map((each) => wrapCell(size, each));
  const isFirst = (next: Cell, index: number): boolean =>
    wrapped.findIndex((each) => isSameCell(each, next)) === index;
  return wrapped.filter((next, index) => isFirst(next, index) && !isSameCell(next, centre));
}
