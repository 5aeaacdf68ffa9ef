import type { Card } from '@nsi/cards';
import { badState, type ByPlayer, type Outcome, type Player } from '@nsi/core';
import type { Bookmark } from '@nsi/rng';
import type { Checkpoint } from './cycle';
import type { Ties } from './options';
import type { PickUp } from './pick-up';
import type { Pile } from './pile';

/** A game between two tricks. */
export interface State {
  readonly piles: ByPlayer<Pile>;
  /** The cards of a bataille that could not be finished, in the order laid. */
  readonly table: ByPlayer<readonly Card[]>;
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
  readonly counts: ByPlayer<number>;
  /** The pairs laid in the last trick, null for a pair face down. */
  readonly lastTrick: readonly (ByPlayer<Card> | null)[];
  readonly outcome: End | null;
}

/** Nobody has a choice to make. */
export type Action = null;

/** What happens in a trick. */
export type Event =
  | { readonly type: 'trick-started'; readonly trick: number }
  | { readonly type: 'cards-shown'; readonly cards: ByPlayer<Card> }
  | { readonly type: 'bataille-declared' }
  | { readonly type: 'cards-laid-face-down' }
  | { readonly type: 'cards-discarded' }
  | { readonly type: 'trick-won'; readonly player: Player; readonly count: number }
  | { readonly type: 'trick-ended'; readonly counts: ByPlayer<number>; readonly isLast: boolean }
  | { readonly type: 'game-won'; readonly player: Player }
  | { readonly type: 'game-drawn'; readonly reason: End['reason'] };

/** How a game ends. */
export interface End extends Outcome {
  readonly result: 'win' | 'draw';
  readonly reason: 'out-of-cards' | 'endless';
}

/** Refuses what is plainly not a state, for the price of one look. */
export function requireState(state: Partial<State> | null | undefined): void {
  if (state?.piles === undefined) throw badState(state);
}
