import type { Card } from '@nsi/cards';
import { badState, type Ending } from '@nsi/core';
import type { Bookmark } from '@nsi/rng';
import type { Checkpoint } from './cycle';
import type { Ties } from './options';
import type { PickUp } from './pick-up';
import type { Pile } from './pile';
import type { BySeat, BySome, Seat } from './seats';

/** A game between two tricks. */
export interface State {
  readonly piles: BySeat<Pile>;
  /** The cards of the batailles that could not be finished, in the order laid. */
  readonly table: BySeat<readonly Card[]>;
  readonly tricks: number;
  /** The length of the loop in tricks, once the game is proved endless. */
  readonly period: number | null;
  readonly faceDown: number;
  readonly pickUp: PickUp;
  readonly ties: Ties;
  /** Bookkeeping, which may change in any release. */
  readonly internal: {
    readonly lastTrick: View['lastTrick'];
    readonly checkpoint: Checkpoint;
    readonly random: Bookmark | null;
  };
}

/** What anyone at the table sees. */
export interface View {
  readonly tricks: number;
  readonly counts: BySeat<number>;
  /** The rounds laid in the last trick, null for a round face down. */
  readonly lastTrick: readonly (BySome<Card> | null)[];
  readonly outcome: End | null;
}

/** Nobody has a choice to make. */
export type Action = null;

/** What happens in a trick. */
export type Event =
  | { readonly type: 'trick-started'; readonly trick: number }
  | { readonly type: 'cards-shown'; readonly cards: BySome<Card> }
  // With more than two at the table, `players` are those who tied.
  | { readonly type: 'bataille-declared'; readonly players?: readonly Seat[] }
  | { readonly type: 'cards-laid-face-down' }
  | { readonly type: 'cards-discarded'; readonly players?: readonly Seat[] }
  | { readonly type: 'player-out'; readonly player: Seat }
  | { readonly type: 'trick-won'; readonly player: Seat; readonly count: number }
  | { readonly type: 'trick-ended'; readonly counts: BySeat<number>; readonly isLast: boolean }
  | { readonly type: 'game-won'; readonly player: Seat }
  | { readonly type: 'game-drawn'; readonly reason: End['reason'] };

/** How a game ends. */
export type End = Ending<{
  readonly result: 'win' | 'draw';
  readonly winner: Seat | null;
  readonly reason: 'out-of-cards' | 'endless';
}>;

/** Refuses what is plainly not a state, for the price of one look. */
export function requireState(state: Partial<State> | null | undefined): void {
  if (state?.piles === undefined) throw badState(state);
}
