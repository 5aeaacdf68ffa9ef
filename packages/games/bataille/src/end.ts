import { SEATS, type BySeat, type Seat } from './seats';
import type { End, Event } from './state';

/** The players who still have cards. */
function holders(counts: BySeat<number>): Seat[] {
  return SEATS.filter((seat) => counts[seat]);
}

/** A game stops when at most one player has cards, or when it is proved to loop. */
export function isOver(counts: BySeat<number>, period: number | null): boolean {
  return period !== null || holders(counts).length < 2;
}

/** The last player with cards wins. With none left it is a draw, and so is a game that loops. */
export function endOf(counts: BySeat<number>, period: number | null): End {
  if (period !== null) return { result: 'draw', winner: null, reason: 'endless' };
  const left = holders(counts);
  if (left.length === 0) return { result: 'draw', winner: null, reason: 'out-of-cards' };
  return { result: 'win', winner: left[0], reason: 'out-of-cards' };
}

/** The end of a trick, then that of the game if it has come. */
export function closingEvents(counts: BySeat<number>, end: End | null): Event[] {
  const ended: Event = { type: 'trick-ended', counts, isLast: end !== null };
  if (!end) return [ended];
  const { winner, reason } = end;
  return [ended, winner ? { type: 'game-won', player: winner } : { type: 'game-drawn', reason }];
}
