import { isIntegerIn, mismatch, type GameError, type Player, type Text } from '@nsi/core';
import {
  cellsWhere,
  DIRECTIONS,
  isInside,
  longestRun,
  runThrough,
  sizeOf,
  type Cell,
  type Direction,
  type Grid,
} from '@nsi/grid';

/** 0 is empty, 1 red and 2 yellow. */
export type Disc = 0 | Player;

/** `board[row][column]`, row 0 on top. */
export type Board = Grid<Disc>;

export const MAX_SIDE = 20;

export function isBoard(value: unknown): value is Board {
  const isLine = (line: unknown): line is unknown[] =>
    Array.isArray(line) && isIntegerIn(line.length, 1, MAX_SIDE);
  if (!isLine(value)) return false;
  const rows = Array.from(value);
  return (
    rows.every(isLine) &&
    rows.every((row) => row.length === rows[0].length) &&
    rows.every((row) => Array.from(row).every((disc) => isIntegerIn(disc, 0, 2)))
  );
}

export const BOARD_SHAPE = {
  fr: `une matrice rectangulaire de 0, 1 et 2, d'au plus ${MAX_SIDE} × ${MAX_SIDE}`,
  en: `a rectangular matrix of 0, 1 and 2, at most ${MAX_SIDE} × ${MAX_SIDE}`,
};

export function requireBoard(value: unknown): Board {
  if (isBoard(value)) return value;
  throw mismatch('bad-board', { fr: 'Grille', en: 'Board' }, BOARD_SHAPE, value);
}

export function badColumn(first: number, last: number, value: unknown): GameError {
  const expected = {
    fr: `un entier de ${first} à ${last}`,
    en: `an integer from ${first} to ${last}`,
  };
  return mismatch('bad-action', { fr: 'Colonne', en: 'Column' }, expected, value);
}

export function fullColumn(number: number): Text {
  return { fr: `La colonne ${number} est pleine.`, en: `Column ${number} is full.` };
}

/** The row where a disc dropped in this column comes to rest, or -1 if the column is full. */
export function landingRow(board: Board, column: number): number {
  return lowestFreeRow(requireBoard(board), column);
}

export function lowestFreeRow(board: Board, column: number): number {
  const last = board[0].length - 1;
  if (!isIntegerIn(column, 0, last)) throw badColumn(0, last, column);
  let row = board.length - 1;
  while (row >= 0 && board[row][column] !== 0) row--;
  return row;
}

export function emptyBoard(rows: number, columns: number): Board {
  const discs: Disc[] = [];
  while (discs.length < columns) discs.push(0);
  const board = [discs];
  while (board.length < rows) board.push(discs.slice());
  return board;
}

export function isFull(board: Board): boolean {
  return board[0].every((disc) => disc !== 0);
}

/** Whether the disc in this cell is part of a line, in one direction. */
export function isAligned(board: Board, cell: Cell, direction: Direction, connect = 4): boolean {
  if (!isInside(sizeOf(requireBoard(board)), { ...cell })) {
    const expected = { fr: 'une case de la grille', en: 'a cell of the board' };
    throw mismatch('bad-action', { fr: 'Case', en: 'Cell' }, expected, cell);
  }
  if (!DIRECTIONS.includes(direction)) {
    const names = DIRECTIONS.join(', ');
    const expected = { fr: `un nom parmi ${names}`, en: `one of ${names}` };
    throw mismatch('bad-action', { fr: 'Direction', en: 'Direction' }, expected, direction);
  }
  return board[cell.row][cell.column] !== 0 && runThrough(board, cell, direction).length >= connect;
}

/** Every disc that is part of a line, in reading order. */
export function winningCells(board: Board, connect = 4): Cell[] {
  const discs = cellsWhere(requireBoard(board), (disc) => disc !== 0);
  return discs.filter((cell) => longestRun(board, cell) >= connect);
}
