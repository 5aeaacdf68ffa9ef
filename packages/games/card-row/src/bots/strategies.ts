import { randomBot, type Bot } from '@nsi/core';
import { bestMargin } from '../margin';
import { cardValue } from '../score';
import type { Action, View } from '../state';

/** What each end is worth to a bot, left then right. */
type Appraisal = (values: readonly number[]) => [number, number];

/** Takes the end that is worth more, and the left one on a tie. */
function preferring(appraise: Appraisal): Bot<View, Action> {
  return () =>
    ({ row }) => {
      const [left, right] = appraise(row.map(cardValue));
      return left >= right ? 'left' : 'right';
    };
}

const endValues: Appraisal = (values) => [values[0], values[values.length - 1]];

function sumOfEveryOther(values: readonly number[], start: 0 | 1): number {
  return values.reduce((sum, value, index) => (index % 2 === start ? sum + value : sum), 0);
}

/** Either end. */
export const random: Bot<View, Action> = randomBot;

/** The higher of the two end cards. */
export const greedy = preferring(endValues);

/**
 * On a row of even length the mover can have every card at an even place, or every card at an odd
 * one: this bot goes for the richer set. An odd row offers no such choice, so it plays greedily.
 */
export const parity = preferring((values) =>
  values.length % 2 === 0
    ? [sumOfEveryOther(values, 0), sumOfEveryOther(values, 1)]
    : endValues(values),
);

/** The end that gives the greatest final lead against perfect play. */
export const perfect = preferring((values) => {
  const [left, right] = endValues(values);
  return [left - bestMargin(values.slice(1)), right - bestMargin(values.slice(0, -1))];
});
