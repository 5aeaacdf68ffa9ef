// What leaves a game, for a bot or a match's user, must not lead back into it.
import { copyData } from './json';

/** Past this, copying every move of a list would cost more than all else in a turn. */
export const LONG_LIST = 10_000;

const frozenLists = new WeakSet();

/** Freezes a value in depth. A long list is walked only once. */
export function freeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value) && value.length > LONG_LIST) {
    if (frozenLists.has(value)) return value;
    frozenLists.add(value);
  }
  for (const part of Object.values(value)) if (typeof part === 'object') freeze(part);
  return Object.freeze(value);
}

/** A list of moves that its taker may sort or empty. In a long one, the moves are shared, frozen. */
export function copyMoves<Move>(moves: readonly Move[]): readonly Move[] {
  return moves.length > LONG_LIST ? [...freeze(moves)] : copyData(moves);
}
