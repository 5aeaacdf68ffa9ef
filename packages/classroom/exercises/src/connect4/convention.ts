import { formatBoard, type Board } from '@nsi/connect4';
import type { Text } from '@nsi/core';
import { isSequence, type Value } from '@nsi/grader';
import { range } from '../range';

export const ROWS = 6;
export const COLUMNS = 7;
/** Far more than scanning the whole grid takes. */
export const STEPS = 50_000;

/** How one copy writes a game. */
export interface Convention {
  /** Row 0 is at the bottom. */
  readonly upward: boolean;
  /** What a cell holds: empty, then each player's disc. */
  readonly cells: readonly [Value, Value, Value];
  /** What names each player in a call. */
  readonly players: readonly [Value, Value];
  readonly review?: Text;
}

/** The number of the first column, which each function chooses for itself. */
export type Base = 0 | 1;
export const BASES: readonly Base[] = [0, 1];

export function gridOf(board: Board, { upward, cells }: Convention): Value[][] {
  const rows = board.map((row) => row.map((disc) => cells[disc]));
  return upward ? rows.reverse() : rows;
}

/** The copy's index for a row counted from the top. -1 stays -1. */
export function rowIndex(row: number, { upward }: Convention): number {
  return upward && row >= 0 ? ROWS - 1 - row : row;
}

export function isGrid(value: Value | undefined): value is readonly (readonly Value[])[] {
  return isSequence(value) && value.length > 0 && value.every(isSequence);
}

export function discsOn(board: Board): number {
  let discs = 0;
  for (const row of board) for (const disc of row) discs += Math.sign(disc);
  return discs;
}

/** The board, its columns numbered as in the call. */
export function pictureOf(board: Board, base: Base, caption: Text): Text {
  const drawn = formatBoard(board).replace(/\d/g, (column) => String(Number(column) - 1 + base));
  return { fr: `${drawn}\n${caption.fr}`, en: `${drawn}\n${caption.en}` };
}

/** A grid whose lowest rows are these. */
export const exampleGrid = (...rows: string[]): string =>
  `>>> grille = [${[...range(ROWS - rows.length).map(() => '0000000'), ...rows]
    .map((row) => `[${row.split('').join(', ')}]`)
    .join(',\n...           ')}]`;
