import { GameError, isRecord, mismatch } from '@nsi/core';
import { isBoard } from '../board';
import type { State } from '../state';

export const ROWS = 6;
export const COLUMNS = 7;

/** A position as the search sees it: a byte for each column, its low bit the bottom cell. */
export interface Position {
  /** The discs of the player to move. */
  readonly mover: readonly number[];
  readonly filled: readonly number[];
  readonly discs: number;
}

/** Refuses whatever the search would answer wrongly: another game, or a board made up by hand. */
export function positionOf(state: State): Position {
  refuseOtherGames(state);
  const mover = new Array<number>(COLUMNS).fill(0);
  const filled = new Array<number>(COLUMNS).fill(0);
  let discs = 0;
  let lead = 0;
  for (let column = 0; column < COLUMNS; column++) {
    for (let height = 0; height < ROWS; height++) {
      const disc = state.board[ROWS - 1 - height][column];
      if (disc === 0) continue;
      if (filled[column] !== (1 << height) - 1) throw badPosition(state);
      filled[column] |= 1 << height;
      if (disc === state.turn) mover[column] |= 1 << height;
      lead += disc === state.turn ? -1 : 1;
      discs++;
    }
  }
  if (lead !== discs % 2) throw badPosition(state);
  return { mover, filled, discs };
}

export function badPosition(value: unknown): GameError {
  const expected = {
    fr: 'un état possible du Puissance 4, donné par init, step ou fromMoves',
    en: 'a possible Connect Four state, from init, step or fromMoves',
  };
  return mismatch('bad-position', { fr: 'Position', en: 'Position' }, expected, value);
}

function refuseOtherGames(state: unknown): void {
  if (!isRecord(state)) throw badPosition(state);
  const { board, connect, turn } = state;
  if (!isBoard(board) || typeof connect !== 'number') throw badPosition(state);
  if (turn !== 1 && turn !== 2) throw badPosition(state);
  const [rows, columns] = [board.length, board[0].length];
  if (rows === ROWS && columns === COLUMNS && connect === 4) return;
  const text = {
    fr: `Le solveur ne connaît que la grille de 7 colonnes et 6 lignes, avec 4 pions à aligner. Ici : colonnes ${columns}, lignes ${rows}, pions à aligner ${connect}.`,
    en: `The solver only knows the board of 7 columns and 6 rows, with 4 discs to connect. Here: columns ${columns}, rows ${rows}, discs to connect ${connect}.`,
  };
  throw new GameError('unsupported-board', text, { rows, columns, connect });
}
