import { GameError, isGameError, isIntegerIn, mismatch } from '@nsi/core';
import { badColumn } from './board';
import type { Options } from './options';
import { init, step } from './rules';
import type { State } from './state';

/** The position after a move string such as `'4453'`: one digit a move, columns from 1. */
export function fromMoves(moves: string, options: Options = {}): State {
  if (typeof moves !== 'string') {
    const expected = { fr: 'un texte comme "4453"', en: 'a text such as "4453"' };
    throw mismatch('bad-action', { fr: 'Coups', en: 'Moves' }, expected, moves);
  }
  let state = init(options);
  let index = 0;
  for (const digit of moves.replace(/\s/g, '')) {
    try {
      const columns = state.board[0].length;
      if (!isIntegerIn(Number(digit), 1, columns)) throw badColumn(1, columns, digit);
      state = step(state, Number(digit) - 1).state;
    } catch (error) {
      if (!isGameError(error)) throw error;
      const { fr, en } = error.text;
      const text = { fr: `Coup ${index + 1}. ${fr}`, en: `Move ${index + 1}. ${en}` };
      throw new GameError(error.code, text, { ...error.details, index });
    }
    index++;
  }
  return state;
}
