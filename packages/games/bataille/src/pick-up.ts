import type { Player } from '@nsi/core';
import type { RandomSource } from '@nsi/rng';

export const PICK_UPS = [
  'winner-first',
  'loser-first',
  'table',
  'by-pile',
  'last-first',
  'random',
] as const;

/** The order in which the cards of a trick go under the winner's pile. */
export type PickUp = (typeof PICK_UPS)[number];

/** Puts the pairs laid, each `[player 1's, player 2's]`, in the order in which they are taken. */
export function pickUpOrder<T>(
  pairs: readonly (readonly [T, T])[],
  winner: Player,
  pickUp: PickUp,
  random: RandomSource | null,
): T[] {
  const winnerFirst = ([one, two]: readonly [T, T]): T[] =>
    winner === 1 ? [one, two] : [two, one];
  switch (pickUp) {
    case 'winner-first':
      return pairs.flatMap(winnerFirst);
    case 'loser-first':
      return pairs.flatMap((pair) => winnerFirst(pair).reverse());
    case 'last-first':
      return pairs.toReversed().flatMap(winnerFirst);
    case 'by-pile':
      return [...pairs.map(([one]) => one), ...pairs.map(([, two]) => two)];
    case 'table':
      return pairs.flatMap((pair) => pair);
    case 'random': {
      const cards = pairs.flatMap((pair) => pair);
      random?.shuffle(cards);
      return cards;
    }
  }
}
