import { isIntegerIn, mismatch } from '@nsi/core';
import type { State } from '../state';
import { COLUMNS, positionOf, ROWS } from './position';

export const CELLS = ROWS * COLUMNS;

/** What a score foretells for the side to move. */
export interface Forecast {
  readonly result: 'win' | 'draw' | 'loss';
  /** How many more discs the winner plays, the winning one included. Null in a draw. */
  readonly moves: number | null;
}

/** The score of a win played with this many discs already down. */
export function winAfter(discs: number): number {
  return (CELLS + 1 - discs) >> 1;
}

/** The same score for the other player. JSON has no -0. */
export function negate(score: number): number {
  return 0 - score;
}

/** Puts in plain terms a score that `solve` or `analyse` gave for this state: "a win in 3". */
export function forecast(state: State, score: number): Forecast {
  const { discs } = positionOf(state);
  const [min, max] = [-winAfter(state.winner ? discs - 1 : discs + 1), winAfter(discs)];
  if (!isIntegerIn(score, min, max)) {
    const expected = { fr: `un entier de ${min} à ${max}`, en: `an integer from ${min} to ${max}` };
    throw mismatch('bad-score', { fr: 'Score', en: 'Score' }, expected, score);
  }
  if (score > 0) return { result: 'win', moves: winAfter(discs) - score + 1 };
  if (score < 0) return { result: 'loss', moves: winAfter(discs + 1) + score + 1 };
  return { result: 'draw', moves: null };
}
