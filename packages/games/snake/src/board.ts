import {
  isInside,
  isSameCell,
  neighbour,
  wrapCell,
  type Cell,
  type Side,
  type Size,
} from '@nsi/grid';
import type { Random } from '@nsi/rng';
import type { Obstacle, View } from './state';

/** Where the head would go on that side. Without `wrap`, it may be off the board. */
export function cellAhead(view: View, side: Side): Cell {
  const cell = neighbour(view.body[0], side);
  return view.wrap ? wrapCell(view, cell) : cell;
}

/** What the head would hit on that cell, or null. The tail moves away just in time. */
export function obstacleAt(view: View, cell: Cell): Obstacle | null {
  if (!isInside(view, cell)) return 'wall';
  return view.body.slice(0, -1).some((part) => isSameCell(part, cell)) ? 'body' : null;
}

/** One of the free cells, listed in reading order, or null if there is none. */
export function drawApple(
  { rows, columns }: Size,
  body: readonly Cell[],
  random: Random,
): Cell | null {
  const taken = new Set(body.map(({ row, column }) => row * columns + column));
  const free: Cell[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (!taken.has(row * columns + column)) free.push({ row, column });
    }
  }
  return free.length > 0 ? random.choice(free) : null;
}
