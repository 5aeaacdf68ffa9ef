import { badState, type ByPlayer, type Ending, type Player } from '@nsi/core';
import type { Code } from './code';
import type { Attempt, History } from './history';
import type { Options } from './options';

/** A finished round, whose secret is now public. */
export interface Round {
  readonly coder: Player;
  readonly secret: Code;
  readonly history: History;
  readonly isBroken: boolean;
}

/** A match, with its options. When it is over, the last round stays on the board. */
export interface State extends Required<Options> {
  /** From 0. */
  readonly round: number;
  readonly phase: 'coding' | 'decoding' | 'over';
  readonly coder: Player;
  /** Null until the coder has chosen it. */
  readonly secret: Code | null;
  readonly history: History;
  readonly scores: ByPlayer<number>;
  readonly finished: readonly Round[];
  /** Only a view has one. */
  readonly viewer?: never;
}

/** The state, with `secret` null for all but the coder until the match is over. */
export interface View extends Omit<State, 'viewer'> {
  /** Whose view it is: null for a spectator. */
  readonly viewer: Player | null;
}

/** The coder's secret, or a guess of the decoder's. */
export type Action = Code;

/** What a move brought about. `round` and `index` count from 0. */
export type Event =
  | { readonly type: 'secret-chosen'; readonly player: Player; readonly round: number }
  | ({ readonly type: 'guess-answered'; readonly player: Player; readonly index: number } & Attempt)
  | {
      readonly type: 'round-ended';
      readonly round: number;
      readonly secret: Code;
      readonly isBroken: boolean;
      readonly guesses: number;
      /** Who scores, and how much. */
      readonly player: Player;
      readonly points: number;
    }
  | { readonly type: 'game-won'; readonly player: Player; readonly scores: ByPlayer<number> }
  | { readonly type: 'game-drawn'; readonly scores: ByPlayer<number> };

/** How a match ends. */
export type End = Ending<{
  readonly result: 'win' | 'draw';
  readonly winner: Player | null;
  readonly reason: 'higher-score' | 'equal-scores';
  readonly scores: ByPlayer<number>;
}>;

/** Refuses what is plainly not a state. Played on, a view would take a guess for the secret. */
export function requireState(state: Partial<State | View> | null | undefined): void {
  if (state?.phase === undefined || state.viewer !== undefined) throw badState(state);
}

/** Refuses what is plainly not a view. Shown, a state would give its secret away. */
export function requireView(view: Partial<View> | null | undefined): void {
  if (view?.phase === undefined || view.viewer === undefined) throw badState(view, 'view');
}
