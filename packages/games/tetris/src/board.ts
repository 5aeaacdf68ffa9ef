import { createGrid, fullRows, overlay, removeFullRows, type Cell, type Grid } from '@nsi/grid';
import { badArgument, requireCells, requireMatrix } from './argument';
import { requireKind, type Kind, type Tetromino } from './shape';

/** The height of the visible grid. */
export const ROWS = 20;
/** The width of the grid. */
export const COLUMNS = 10;
/** The engine plays on a matrix that has this many more rows on top. */
export const HIDDEN_ROWS = 20;

/** `board[row][column]`, row 0 on top: the letter of the piece that left a block, or null. */
export type Board = Grid<Kind | null>;

export function emptyBoard(rows: number): Board {
  return createGrid({ rows, columns: COLUMNS }, () => null);
}

/** Walls, floor and blocks are in the way; the space above the grid is free. */
export function isBlocked(board: Grid<unknown>, row: number, column: number): boolean {
  if (column < 0 || column >= board[0].length || row >= board.length) return true;
  return row >= 0 && board[row][column] !== null;
}

/** Whether one of the cells is in a wall, the floor or a block. Above the grid is free. */
export function collides(board: Grid<unknown>, cells: readonly Cell[]): boolean {
  requireMatrix('board', board);
  requireCells(cells);
  return cells.some(({ row, column }) => isBlocked(board, row, column));
}

/** The board without its full rows, all above having come down, and which rows they were. */
export function clearLines<T>(board: Grid<T | null>): { board: Grid<T | null>; rows: number[] } {
  requireMatrix('board', board);
  return { board: removeFullRows(board, null), rows: fullRows(board, null) };
}

/** Writes a piece or a placement on the board, then clears the lines. */
export function place(board: Board, piece: Tetromino): { board: Board; rows: number[] } {
  requireKind((piece as Tetromino | undefined)?.kind);
  const { kind, cells } = piece;
  if (collides(board, cells) || cells.some(({ row }) => row < 0)) {
    const expected = { fr: 'des cases libres de la grille', en: 'free cells of the grid' };
    throw badArgument('cells', expected, cells);
  }
  return clearLines(overlay(board, cells, kind));
}

/** A row as bits, for searches: bit n is set if column n has a block. */
export function maskOf(row: readonly unknown[]): number {
  return row.reduce<number>((mask, block, column) => (block ? mask | (1 << column) : mask), 0);
}
