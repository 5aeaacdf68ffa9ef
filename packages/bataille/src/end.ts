import type { End } from './state';

/** Whoever has no card to lay loses, both at once draw, and so does a game that loops. */
export function endOf(count1: number, count2: number, period: number | null): End | null {
  if (period !== null) return { result: 'draw', winner: null, reason: 'endless' };
  if (count1 > 0 && count2 > 0) return null;
  if (count1 === count2) return { result: 'draw', winner: null, reason: 'out-of-cards' };
  return { result: 'win', winner: count1 > 0 ? 1 : 2, reason: 'out-of-cards' };
}
