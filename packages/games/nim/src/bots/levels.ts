import { mcts, randomBot, type Bot } from '@nsi/core';
import * as nim from '../index';
import type { Action, View } from '../state';

/** Any legal move. */
export const random: Bot<View, Action, number> = randomBot;

/** Tries 20 random games before each move. */
export const easy: Bot<View, Action, number> = mcts(nim, { iterations: 20 });

/** Tries 1,000, and knows nothing of Bouton's rule. */
export const hard: Bot<View, Action, number> = mcts(nim, { iterations: 1000 });

/** Leaves the opponent a lost position. If it cannot, it takes one match and awaits a mistake. */
export const perfect: Bot<View, Action, number> = (seat) => (view, legal) => {
  const winning = legal.filter((move) => !nim.isWinning(nim.step(view, move).state));
  const waiting = legal.filter(({ count }) => count === 1);
  return seat.random.choice(winning.length > 0 ? winning : waiting);
};
