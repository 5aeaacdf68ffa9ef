import type { RandomSource } from '@nsi/rng';
import { SEATS, type BySome, type Seat } from './seats';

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

/** Puts what was laid, round after round, in the order in which it is taken. */
export function pickUpOrder<T>(
  rounds: readonly BySome<T>[],
  winner: Seat,
  pickUp: PickUp,
  random: RandomSource | null,
): T[] {
  const cards: T[] = [];
  function take(some: readonly BySome<T>[], seats: readonly Seat[]): void {
    for (const round of some) {
      for (const seat of seats) if (round[seat] !== undefined) cards.push(round[seat]);
    }
  }

  const losers = SEATS.filter((seat) => seat !== winner);
  switch (pickUp) {
    case 'winner-first':
      take(rounds, [winner, ...losers]);
      break;
    case 'loser-first':
      take(rounds, [...losers, winner]);
      break;
    case 'last-first':
      take(rounds.toReversed(), [winner, ...losers]);
      break;
    case 'by-pile':
      for (const seat of SEATS) take(rounds, [seat]);
      break;
    case 'table':
      take(rounds, SEATS);
      break;
    case 'random':
      take(rounds, SEATS);
      random?.shuffle(cards);
  }
  return cards;
}
