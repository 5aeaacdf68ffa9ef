import { badAction, isIntegerIn, isRecord } from '@nsi/core';
import { createGrid, sizeOf, type Cell } from '@nsi/grid';
import type { Board } from './board';

/** On a larger board, cells are too small to click and too many to list at each generation. */
const MAX_CELLS = 4096;

const isSmall = (board: Board): boolean => board.length * board[0].length <= MAX_CELLS;

/** The cells that can be flipped by hand, in reading order. */
export function cellsAtHand(board: Board): Cell[] {
  return isSmall(board) ? createGrid(sizeOf(board), (cell) => cell).flat() : [];
}

/** One of them. */
export function readCell(board: Board, action: unknown): Cell {
  const { rows, columns } = sizeOf(board);
  const { row, column } = isRecord(action) ? action : { row: null, column: null };
  if (isSmall(board) && isIntegerIn(row, 0, rows - 1) && isIntegerIn(column, 0, columns - 1)) {
    return { row: Math.abs(row), column: Math.abs(column) }; // JSON has no -0
  }
  const expected = {
    fr: `null, ou une case { row, column } d’une grille d’au plus ${MAX_CELLS} cases`,
    en: `null, or a cell { row, column } of a board of at most ${MAX_CELLS} cells`,
  };
  throw badAction(expected, action);
}
