import { isInside, requireInside, sizeOf, type Cell, type Grid } from './grid';

/** The grid with `value` written in each of the cells. */
export function overlay<T>(grid: Grid<T>, cells: readonly Cell[], value: T): Grid<T> {
  const size = sizeOf(grid);
  const rows = grid.slice() as T[][];
  for (const cell of cells) {
    requireInside(size, cell);
    if (rows[cell.row] === grid[cell.row]) rows[cell.row] = grid[cell.row].slice();
    rows[cell.row][cell.column] = value;
  }
  return rows;
}

/** Whether one of the cells is outside the grid, or on a value other than `empty`. */
export function collides<T>(grid: Grid<T>, cells: readonly Cell[], empty: T): boolean {
  const size = sizeOf(grid);
  return cells.some((cell) => !isInside(size, cell) || grid[cell.row][cell.column] !== empty);
}

/** The indexes of the rows with no `empty` cell. */
export function fullRows<T>(grid: Grid<T>, empty: T): number[] {
  const rows: number[] = [];
  for (let row = 0; row < grid.length; row++) if (!grid[row].includes(empty)) rows.push(row);
  return rows;
}

/** The grid once its full rows are gone and as many empty ones have come in at the top. */
export function removeFullRows<T>(grid: Grid<T>, empty: T): Grid<T> {
  if (grid.every((values) => values.includes(empty))) return grid.slice();
  const kept = grid.filter((values) => values.includes(empty));
  const added = grid.slice(kept.length).map((values) => values.map(() => empty));
  return [...added, ...kept];
}
