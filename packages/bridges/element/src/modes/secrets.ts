import type { Match } from '@nsi/core';
import { dequal } from 'dequal';

/** Whether a seat knows what a spectator does not. */
export const hasSecret = (match: Match, seat: number): boolean =>
  !match.outcome && !dequal(match.view(seat), match.view(null));
