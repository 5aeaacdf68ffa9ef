import { GameError, isIntegerIn, type Text } from '@nsi/core';
import { createGrid, sizeOf, type Grid, type Size } from '@nsi/grid';

/** 1 for a live cell, 0 for a dead one. */
export type Bit = 0 | 1;
/** `board[row][column]`, with row 0 on top. */
export type Board = Grid<Bit>;

export const MAX_SIDE = 2000;

export const A_BOARD: Text = {
  fr: `1 à ${MAX_SIDE} lignes de même longueur, de 1 à ${MAX_SIDE} cases valant 0 ou 1`,
  en: `1 to ${MAX_SIDE} rows of one length, of 1 to ${MAX_SIDE} cells that are 0 or 1`,
};

export function isBoard(value: unknown): value is Board {
  const isList = (list: unknown): list is unknown[] =>
    Array.isArray(list) && isIntegerIn(list.length, 1, MAX_SIDE);
  if (!isList(value) || !isList(value[0])) return false;
  for (const row of value) {
    if (!isList(row) || row.length !== value[0].length) return false;
    if (row.findIndex((cell) => cell !== 0 && cell !== 1) !== -1) return false;
  }
  return true;
}

/** How many cells are alive. */
export function population(board: Board): number {
  let count = 0;
  for (const row of board) for (const cell of row) count += cell;
  return count;
}

/** A pattern in the middle of an empty board. */
export function centred(pattern: Board, size: Size): Board {
  const { rows, columns } = sizeOf(pattern);
  if (rows > size.rows || columns > size.columns) {
    const text = {
      fr: `Ce motif demande au moins ${rows} lignes et ${columns} colonnes.`,
      en: `This pattern needs at least ${rows} rows and ${columns} columns.`,
    };
    throw new GameError('bad-options', text, { option: rows > size.rows ? 'rows' : 'columns' });
  }
  const top = Math.floor((size.rows - rows) / 2);
  const left = Math.floor((size.columns - columns) / 2);
  return createGrid(size, ({ row, column }) => (pattern[row - top]?.[column - left] ? 1 : 0));
}
