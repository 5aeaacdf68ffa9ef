import { isRecord, mismatch } from '@nsi/core';
import { requireCode, type Code } from './code';
import { requireHistory, type History } from './history';
import { readSettings } from './options';

/** One round, as far as someone sees it. A view is one; sizes left out take their defaults. */
export interface Board {
  readonly pegs?: number;
  readonly colours?: number;
  readonly tries?: number;
  readonly history: History;
  readonly secret?: Code | null;
}

const [BLACK, WHITE, EMPTY] = [0, 1, -1];

/** The class's `matjeu`: a row for each try, then the secret. Empty or hidden holes are -1. */
export function codeMatrix(board: Board): number[][] {
  const matrix = emptyMatrix(board, 1);
  board.history.forEach(({ guess }, row) => (matrix[row] = [...guess]));
  if (board.secret) matrix[matrix.length - 1] = [...board.secret];
  return matrix;
}

/** The class's `matreponse`: a row for each try, with 0 for black, 1 for white and -1 for none. */
export function answerMatrix(board: Board): number[][] {
  const matrix = emptyMatrix(board, 0);
  board.history.forEach(({ black, white }, row) => {
    matrix[row].fill(BLACK, 0, black).fill(WHITE, black, black + white);
  });
  return matrix;
}

/** Checks the board on the way. */
function emptyMatrix(board: Board, extraRows: number): number[][] {
  if (!isRecord(board)) {
    const expected = { fr: 'une vue, ou { history }', en: 'a view, or { history }' };
    throw mismatch('bad-history', { fr: 'Plateau', en: 'Board' }, expected, board);
  }
  const size = readSettings({ pegs: board.pegs, colours: board.colours, tries: board.tries });
  requireHistory(board.history, size, size.tries);
  if ((board.secret ?? null) !== null) requireCode(board.secret, size);
  return Array.from({ length: size.tries + extraRows }, () => Array<number>(size.pegs).fill(EMPTY));
}
