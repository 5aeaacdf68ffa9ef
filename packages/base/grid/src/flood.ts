import { requireInside, sizeOf, type Cell, type Grid } from './grid';
import { neighbours, type Neighbourhood } from './side';

/**
 * The cells joined to `start`, nearest first. They hold its value, unless `accepts` says which
 * belong. `overlay` paints them.
 */
export function floodFill<T>(
  grid: Grid<T>,
  start: Cell,
  { accepts, ...around }: Neighbourhood & { accepts?: (value: T, cell: Cell) => boolean } = {},
): Cell[] {
  const size = sizeOf(grid);
  requireInside(size, start);
  const belongs = accepts ?? ((value: T) => value === grid[start.row][start.column]);
  const seen = new Uint8Array(size.rows * size.columns);
  const region: Cell[] = [];
  function visit(cell: Cell): void {
    const index = cell.row * size.columns + cell.column;
    if (!seen[index] && belongs(grid[cell.row][cell.column], cell)) region.push(cell);
    seen[index] = 1;
  }

  visit({ row: start.row, column: start.column });
  // The region grows as it is read.
  for (const cell of region) neighbours(size, cell, around).forEach(visit);
  return region;
}
