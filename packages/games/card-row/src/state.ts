import type { Card } from '@nsi/cards';
import { badState, type ByPlayer, type Ending, type Player } from '@nsi/core';
import type { Row, Side } from './row';

/** A position. */
export interface State {
  /** The cards still on the table. */
  readonly row: Row;
  /** Each player's cards, in the order taken. */
  readonly taken: ByPlayer<readonly Card[]>;
  readonly scores: ByPlayer<number>;
  readonly turn: Player;
}

/** Every card lies face up. */
export type View = State;

/** The end to take from. */
export type Action = Side;

/** What a move brought about. */
export type Event =
  | {
      readonly type: 'card-taken';
      readonly player: Player;
      readonly side: Side;
      readonly card: Card;
      readonly points: number;
    }
  | { readonly type: 'game-won'; readonly player: Player; readonly scores: ByPlayer<number> }
  | { readonly type: 'game-drawn'; readonly scores: ByPlayer<number> };

/** How a game ends. */
export type End = Ending<{
  readonly result: 'win' | 'draw';
  readonly winner: Player | null;
  readonly reason: 'higher-score' | 'equal-scores';
  readonly scores: ByPlayer<number>;
}>;

/** Refuses what is plainly not a state, for the price of one look. */
export function requireState(state: Partial<State> | null | undefined): void {
  if (state?.row === undefined) throw badState(state);
}
