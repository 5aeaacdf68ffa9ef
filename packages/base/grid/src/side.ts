import {
  isInside,
  isSameCell,
  requireCell,
  requireSize,
  wrapCell,
  type Cell,
  type Size,
} from './grid';

/** The sides of a cell, in the order in which neighbours are listed. */
export const SIDES = ['left', 'right', 'down', 'up'] as const;

/** One of `SIDES`. */
export type Side = (typeof SIDES)[number];

/** The eight ways to step: the sides, then the corners in reading order. */
export const HEADINGS = [...SIDES, 'up-left', 'up-right', 'down-left', 'down-right'] as const;

/** One of `HEADINGS`. */
export type Heading = (typeof HEADINGS)[number];

const OPPOSITES = {
  left: 'right',
  right: 'left',
  down: 'up',
  up: 'down',
  'up-left': 'down-right',
  'up-right': 'down-left',
  'down-left': 'up-right',
  'down-right': 'up-left',
} as const;

/** The next cell on one side or past one corner, which may be outside the grid. */
export function neighbour(cell: Cell, side: Heading): Cell {
  const { row, column } = requireCell(cell);
  switch (side) {
    case 'left':
      return { row, column: column - 1 };
    case 'right':
      return { row, column: column + 1 };
    case 'down':
      return { row: row + 1, column };
    case 'up':
      return { row: row - 1, column };
    case 'up-left':
      return { row: row - 1, column: column - 1 };
    case 'up-right':
      return { row: row - 1, column: column + 1 };
    case 'down-left':
      return { row: row + 1, column: column - 1 };
    case 'down-right':
      return { row: row + 1, column: column + 1 };
    default:
      throw badSide(side);
  }
}

/** The side or the corner that faces this one. */
export function opposite<H extends Heading>(side: H): (typeof OPPOSITES)[H] {
  if (!HEADINGS.includes(side)) throw badSide(side);
  return OPPOSITES[side];
}

function badSide(side: unknown): RangeError {
  return new RangeError(`A side is ${HEADINGS.join(', ')}; got ${String(side)}.`);
}

/** The cells met on the way from a cell, which is left out, to the edge of the grid. */
export function ray(size: Size, cell: Cell, heading: Heading): Cell[] {
  requireSize(size);
  const cells: Cell[] = [];
  for (let next = neighbour(cell, heading); isInside(size, next); next = neighbour(next, heading)) {
    cells.push(next);
  }
  return cells;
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
  const cells = (around?.diagonals ? HEADINGS : SIDES).map((side) => neighbour(cell, side));
  if (!around?.wrap) return cells.filter((next) => isInside(size, next));
  const [centre, ...wrapped] = [cell, ...cells].map((each) => wrapCell(size, each));
  const isFirst = (next: Cell, index: number): boolean =>
    wrapped.findIndex((each) => isSameCell(each, next)) === index;
  return wrapped.filter((next, index) => isFirst(next, index) && !isSameCell(next, centre));
}
