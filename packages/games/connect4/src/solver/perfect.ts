import { gameOver, type Bot } from '@nsi/core';
import type { Action, View } from '../state';
import { Solver } from './solver';

// One table serves every game. Scores are exact, so what it holds never changes a move.
let solver: Solver | undefined;

/** Wins as soon, or loses as late, as can be, and draws lots between equally good columns. */
export const perfect: Bot<View, Action> =
  ({ random }) =>
  (view) => {
    const best = (solver ??= new Solver()).bestMoves(view);
    if (best.length === 0) throw gameOver();
    return random.choice(best);
  };
