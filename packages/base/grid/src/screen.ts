import { requireCell, type Cell } from './grid';

/** A place on a screen whose y axis points up. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a grid is drawn: `origin` is its bottom left corner. */
export interface Screen {
  readonly origin: Point;
  readonly cellSize: number;
  readonly rows: number;
}

/** The bottom left corner of a cell. */
export function toScreen({ origin, cellSize, rows }: Screen, cell: Cell): Point {
  const { row, column } = requireCell(cell);
  return { x: origin.x + column * cellSize, y: origin.y + (rows - 1 - row) * cellSize };
}

/** The cell that holds a point, which may be outside the grid. */
export function fromScreen({ origin, cellSize, rows }: Screen, { x, y }: Point): Cell {
  return {
    row: rows - 1 - Math.floor((y - origin.y) / cellSize),
    column: Math.floor((x - origin.x) / cellSize),
  };
}
