import type { Card } from '@nsi/cards';
import { seatsIn, type BySome, type Seat } from './seats';
import type { Event, State, View } from './state';
import { strength } from './strength';

/** The cards laid in one trick, before anyone picks them up. */
export interface Trick {
  readonly rounds: readonly BySome<Card>[];
  readonly shown: View['lastTrick'];
  readonly events: readonly Event[];
  /** Null if the cards were discarded, or stay on the table. */
  readonly winner: Seat | null;
}

/** Lays round after round from the top of the piles, until one player is left in the trick. */
export function layTrick({ piles, faceDown, ties }: State): Trick {
  const rounds: BySome<Card>[] = [];
  const shown: View['lastTrick'][number][] = [];
  const events: Event[] = [];
  const seats = seatsIn(piles);
  const nextCard = (seat: Seat): Card | undefined => piles[seat]?.at(-1 - rounds.length);
  const end = (winner: Seat | null): Trick => ({ rounds, shown, events, winner });

  let rivals = seats.filter(nextCard);
  while (rivals.length > 1) {
    const cards: Partial<Record<Seat, Card>> = {};
    for (const seat of rivals) cards[seat] = nextCard(seat);
    const isFaceUp = rounds.length % (faceDown + 1) === 0;
    rounds.push(cards);
    shown.push(isFaceUp ? cards : null);
    events.push(isFaceUp ? { type: 'cards-shown', cards } : { type: 'cards-laid-face-down' });

    if (isFaceUp) {
      rivals = highest(cards, rivals);
      if (rivals.length === 1) return end(rivals[0]);
      const type = ties === 'discard' ? 'cards-discarded' : 'bataille-declared';
      events.push(seats.length > 2 ? { type, players: rivals } : { type });
      if (ties === 'discard') return end(null);
    }
    rivals = rivals.filter(nextCard);
  }

  // The last rival to have cards takes the trick, unless that has just ended the game.
  const hasCards = (seat: Seat): boolean =>
    (piles[seat]?.length ?? 0) > laidBy(seat, rounds).length;
  return end(rivals.length === 1 && seats.filter(hasCards).length > 1 ? rivals[0] : null);
}

/** One player's cards, in the order laid. */
export function laidBy(seat: Seat, rounds: Trick['rounds']): Card[] {
  return rounds.map((round) => round[seat]).filter((card) => card !== undefined);
}

export function highest(cards: BySome<Card>, seats: readonly Seat[]): Seat[] {
  const strengths = seats.map((seat) => (cards[seat] ? strength(cards[seat]) : -1));
  const best = Math.max(...strengths);
  return seats.filter((_, index) => strengths[index] === best);
}
