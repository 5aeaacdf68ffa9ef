import { createGrid, rectangleOf, type Grid } from './grid';

/** Rows become columns. */
export function transpose<T>(grid: Grid<T>): T[][] {
  const { rows, columns } = rectangleOf(grid);
  return createGrid({ rows: columns, columns: rows }, ({ row, column }) => grid[column][row]);
}

/** A quarter turn: the left column becomes the top row. */
export function rotateClockwise<T>(grid: Grid<T>): T[][] {
  return transpose(grid).map((values) => values.reverse());
}
