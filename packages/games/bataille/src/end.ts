import type { ByPlayer } from '@nsi/core';
import type { End, Event } from './state';

/** A game stops when a player has no card to lay, or when it is proved to loop. */
export function isOver(count1: number, count2: number, period: number | null): boolean {
  return count1 === 0 || count2 === 0 || period !== null;
}

/** Whoever has no card loses. Both at once draw, and so does a game that loops. */
export function endOf(count1: number, count2: number, period: number | null): End {
  if (period !== null) return { result: 'draw', winner: null, reason: 'endless' };
  if (count1 === count2) return { result: 'draw', winner: null, reason: 'out-of-cards' };
  return { result: 'win', winner: count1 > 0 ? 1 : 2, reason: 'out-of-cards' };
}

/** The end of a trick, then that of the game if it has come. */
export function closingEvents(counts: ByPlayer<number>, end: End | null): Event[] {
  const ended: Event = { type: 'trick-ended', counts, isLast: end !== null };
  if (!end) return [ended];
  const { winner, reason } = end;
  return [ended, winner ? { type: 'game-won', player: winner } : { type: 'game-drawn', reason }];
}
