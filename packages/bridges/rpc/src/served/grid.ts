// JSON carries no function, so these take a value, or do without.
import * as grids from '@nsi/grid';

export * from '@nsi/grid';

type Grid = grids.Grid<unknown>;

function equals(value: unknown): (held: unknown) => boolean {
  const text = JSON.stringify(value);
  return (held) => JSON.stringify(held) === text;
}

/** A grid with this value in every cell. */
export const createGrid = (size: grids.Size, value: unknown): Grid =>
  grids.createGrid(size, () => value);

/** The cells that hold this value, in reading order. */
export const cellsWhere = (grid: Grid, value: unknown): readonly grids.Cell[] =>
  grids.cellsWhere(grid, equals(value));

/** For every cell, how many of its neighbours hold this value. */
export const countNeighbours = (grid: Grid, value: unknown, around?: object): Grid =>
  grids.countNeighbours(grid, equals(value), around);

/** The cells of the same value that are joined to this one. */
export const floodFill = (grid: Grid, start: grids.Cell, around?: object): grids.Cell[] =>
  grids.floodFill(grid, start, around);

/** One line a row. */
export const formatGrid = (grid: Grid, separator?: string): string =>
  grids.formatGrid(grid, String, separator);

/** One row a line. The layout may give a separator, or keepSpaces. */
export const parseGrid = (text: string, layout: grids.Layout = {}): Grid =>
  grids.parseGrid(text, String, layout);
