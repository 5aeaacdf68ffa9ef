import { badState, type ByPlayer, type Outcome, type Player } from '@nsi/core';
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
}

/** The state, with `secret` null for all but the coder until the match is over. */
export type View = State;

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
export interface End extends Outcome {
  readonly result: 'win' | 'draw';
  readonly reason: 'higher-score' | 'equal-scores';
}

/** Refuses what is plainly not a state, for the price of one look. */
export function requireState(state: Partial<State> | null | undefined): void {
  if (state?.phase === undefined) throw badState(state);
}
