import type { Cell } from '@nsi/grid';
import type { Box } from './box';

/** The stage's size, in tenths of a pixel. */
export const STAGE = { width: 4800, height: 3600 } as const;

/** What one character of a map covers, in tenths of a pixel. */
export const CELL = { width: 120, height: 200 } as const;

export const COLUMNS = 40;
export const ROWS = 18;
export const PLATFORM = '#';
export const LADDER = 'H';
export const AIR = '.';

export type Tiles = readonly string[];

export const rowOf = (y: number): number => Math.floor(y / CELL.height);
export const columnOf = (x: number): number => Math.floor(x / CELL.width);

/** The stage has a wall on each side, and is open above and below. */
export function tileAt(map: Tiles, row: number, column: number): string {
  if (column < 0 || column >= COLUMNS) return PLATFORM;
  return row < 0 || row >= ROWS ? AIR : map[row][column];
}

export function cellBox({ row, column }: Cell): Box {
  return { x: column * CELL.width, y: row * CELL.height, ...CELL };
}

/** Whether a box would be inside a platform or a wall, once moved by `dx` and `dy`. */
export function isBlocked(
  map: Tiles,
  { x, y, width, height }: Box,
  dx: number,
  dy: number,
): boolean {
  for (let row = rowOf(y + dy); row <= rowOf(y + dy + height - 1); row++) {
    for (let column = columnOf(x + dx); column <= columnOf(x + dx + width - 1); column++) {
      if (tileAt(map, row, column) === PLATFORM) return true;
    }
  }
  return false;
}

/** Whether a box stands on something. */
export function isOnFloor(map: Tiles, box: Box): boolean {
  return dropOf(map, box, 1) === 0;
}

/** How much of `distance` a box can fall before it lands. */
export function dropOf(map: Tiles, { x, y, width, height }: Box, distance: number): number {
  const feet = y + height;
  for (let row = rowOf(feet - 1) + 1; row * CELL.height < feet + distance; row++) {
    if (isFloor(map, row, columnOf(x)) || isFloor(map, row, columnOf(x + width - 1))) {
      return row * CELL.height - feet;
    }
  }
  return distance;
}

/** A ladder bears weight at its top, and where it goes through a platform. */
function isFloor(map: Tiles, row: number, column: number): boolean {
  const tile = tileAt(map, row, column);
  if (tile !== LADDER) return tile === PLATFORM;
  const isTop = tileAt(map, row - 1, column) !== LADDER;
  const isLedge = (side: number): boolean =>
    tileAt(map, row, side) === PLATFORM && tileAt(map, row - 1, side) !== PLATFORM;
  return isTop || isLedge(column - 1) || isLedge(column + 1);
}

/** A box of this size, standing in the middle of a cell. */
export function standIn(cell: Box, width: number, height: number): Box {
  return { x: cell.x + (cell.width - width) / 2, y: cell.y + cell.height - height, width, height };
}
