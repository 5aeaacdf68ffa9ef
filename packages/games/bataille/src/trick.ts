import type { Card } from '@nsi/cards';
import type { Player } from '@nsi/core';
import type { Event, State, View } from './state';
import { strength } from './strength';

/** The cards laid in one trick, before anyone picks them up. */
export interface Trick {
  readonly pairs: readonly (readonly [Card, Card])[];
  readonly shown: View['lastTrick'];
  readonly events: readonly Event[];
  /** Null if the cards were discarded, or if someone ran out in a bataille. */
  readonly winner: Player | null;
}

/** Lays pair after pair from the top of the piles, until a face-up pair differs. */
export function layTrick({ piles, faceDown, ties }: State): Trick {
  const pairs: [Card, Card][] = [];
  const shown: View['lastTrick'][number][] = [];
  const events: Event[] = [];

  for (let laid = 0; laid < Math.min(piles[1].length, piles[2].length); laid++) {
    const cards = {
      1: piles[1][piles[1].length - 1 - laid],
      2: piles[2][piles[2].length - 1 - laid],
    };
    pairs.push([cards[1], cards[2]]);
    const isFaceUp = laid % (faceDown + 1) === 0;
    shown.push(isFaceUp ? cards : null);
    events.push(isFaceUp ? { type: 'cards-shown', cards } : { type: 'cards-laid-face-down' });
    if (!isFaceUp) continue;

    const lead = strength(cards[1]) - strength(cards[2]);
    if (lead !== 0) {
      const winner = lead > 0 ? 1 : 2;
      events.push({ type: 'trick-won', player: winner, count: 2 * pairs.length });
      return { pairs, shown, events, winner };
    }
    events.push({ type: ties === 'discard' ? 'cards-discarded' : 'bataille-declared' });
    if (ties === 'discard') break;
  }
  return { pairs, shown, events, winner: null };
}
