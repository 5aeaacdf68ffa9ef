// What leaves a game, for a bot or a match's user, must not lead back into it.
import { copyData } from './json';

/** Past this, copying every move of a list would cost more than all else in a turn. */
export const LONG_LIST = 10_000;

const frozenLists = new WeakSet();
/** An unfrozen twin of each long list, which is several times as quick to read. */
const models = new WeakMap<object, readonly unknown[]>();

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

/**
 * A list of moves that its taker may sort or empty. In a long one the moves are shared, frozen,
 * and the taker's `last` copy serves again if it is still right.
 */
export function copyMoves<Move>(
  moves: readonly Move[],
  last: readonly Move[] = [],
): readonly Move[] {
  if (moves.length <= LONG_LIST) return copyData(moves);
  const model = models.get(moves) ?? [...freeze(moves)];
  models.set(moves, model);
  return isCopy(last, model) ? last : (model.slice() as Move[]);
}

function isCopy(copy: readonly unknown[], list: readonly unknown[]): boolean {
  if (copy.length !== list.length) return false;
  for (let index = 0; index < list.length; index++) if (copy[index] !== list[index]) return false;
  return true;
}
