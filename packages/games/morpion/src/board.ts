import { badAction, GameError, isIntegerIn, isRecord } from '@nsi/core';
import { DIRECTIONS, formatCell, runThrough, sizeOf, type Cell } from '@nsi/grid';
import type { Board } from './state';

/** The runs of at least `connect` equal marks that go through a cell. */
export function linesThrough(board: Board, cell: Cell, connect: number): Cell[][] {
  const runs = DIRECTIONS.map((direction) => runThrough(board, cell, direction));
  return runs.filter((run) => run.length >= connect);
}

/** The cell that an action names, if it is on the board and free. */
export function requireFreeCell(board: Board, action: unknown): Cell {
  const { rows, columns } = sizeOf(board);
  const { row, column } = isRecord(action) ? action : { row: null, column: null };
  if (!isIntegerIn(row, 0, rows - 1) || !isIntegerIn(column, 0, columns - 1)) {
    const fr = `une case { row: 0 à ${rows - 1}, column: 0 à ${columns - 1} }`;
    const en = `a cell { row: 0 to ${rows - 1}, column: 0 to ${columns - 1} }`;
    throw badAction({ fr, en }, action);
  }
  const cell = { row: Math.abs(row), column: Math.abs(column) }; // JSON has no -0
  if (board[row][column] === 0) return cell;
  const name = formatCell(cell);
  const text = { fr: `La case ${name} est déjà prise.`, en: `Cell ${name} is already taken.` };
  throw new GameError('cell-taken', text, cell);
}
