import { badAction, GameError, isIntegerIn, isRecord } from '@nsi/core';
import type { Action, State } from './state';

/** How many matches one move may take from a heap. */
export const limit = ({ heaps, most }: State, heap: number): number =>
  Math.min(heaps[heap], most ?? Infinity);

/** The move that an action names, if the rules allow it. */
export function requireMove(state: State, action: unknown): Action {
  const { heap, count } = isRecord(action) ? action : { heap: null, count: null };
  const lastHeap = state.heaps.length - 1;
  if (!isIntegerIn(heap, 0, lastHeap) || !isIntegerIn(count, 1, Infinity)) {
    const fr = `{ heap: 0 à ${lastHeap}, count: 1 ou plus }`;
    throw badAction({ fr, en: `{ heap: 0 to ${lastHeap}, count: 1 or more }` }, action);
  }
  const most = limit(state, heap);
  if (count <= most) return { heap: Math.abs(heap), count }; // JSON has no -0
  const empty = { fr: `Le tas ${heap + 1} est vide.`, en: `Heap ${heap + 1} is empty.` };
  const tooMany = {
    fr: `On peut en prendre au plus ${most} dans le tas ${heap + 1}.`,
    en: `At most ${most} may be taken from heap ${heap + 1}.`,
  };
  throw new GameError('too-many', most === 0 ? empty : tooMany, { heap, most });
}
