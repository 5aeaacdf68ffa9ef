import { isRecord, type Match } from '@nsi/core';
import { dequal } from 'dequal';

/** Whether a seat knows what a spectator does not. A `viewer` field only says who is looking. */
export function hasSecret(match: Match, seat: number): boolean {
  const seenBy = (player: number | null): unknown => {
    const view = match.view(player);
    return isRecord(view) ? { ...view, viewer: null } : view;
  };
  return !match.outcome && !dequal(seenBy(seat), seenBy(null));
}
