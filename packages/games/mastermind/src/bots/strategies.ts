import { randomBot, type Bot } from '@nsi/core';
import { nextGuess } from '../breaker';
import type { Action, View } from '../state';
import { requireAffordable, type Strategy } from '../strategy';

/** Codes at random, and decodes with a strategy. */
function playing(strategy: Strategy): Bot<View, Action> {
  return (seat) => (view, legal) => {
    const { pegs, colours, duplicates, history } = view;
    if (view.phase === 'decoding')
      return nextGuess(history, { pegs, colours, duplicates, strategy });
    // Better to refuse now than after the other player has spent a round.
    if (view.round + 1 < view.rounds) requireAffordable(strategy, view);
    return seat.random.choice(legal);
  };
}

/** Any legal code, whatever the answers. */
export const random: Bot<View, Action> = randomBot;

/** The lowest code still possible. */
export const simple = playing('simple');

/** The guess whose worst answer leaves the fewest codes. */
export const knuth = playing('knuth');

/** The guess whose answer tells the most, on average. */
export const entropy = playing('entropy');

/** The guess that leaves the fewest codes, on average. */
export const expectedSize = playing('expected-size');

/** The guess with the most possible answers. */
export const mostParts = playing('most-parts');
