import { badState, type Ending } from '@nsi/core';

/** Three stacks of discs, each from the bottom up. A disc is its size: 1 is the smallest. */
export type Pegs = readonly (readonly number[])[];

/** A position. */
export interface State {
  readonly pegs: Pegs;
  /** How many moves have been played. */
  readonly moves: number;
}

/** Nothing is hidden. */
export type View = State;

/** Moves the top disc of a peg to another. They are numbered 0, 1 and 2. */
export interface Action {
  readonly from: number;
  readonly to: number;
}

/** What a move brought about. */
export type Event =
  | ({ readonly type: 'disc-moved'; readonly disc: number } & Action)
  | { readonly type: 'game-won'; readonly player: 1; readonly moves: number };

/** The puzzle cannot be lost. */
export type End = Ending<{ readonly result: 'win'; readonly winner: 1; readonly reason: 'solved' }>;

/** Refuses what is plainly not a state, for the price of one look. */
export function requireState(state: Partial<State> | null | undefined): State {
  if (state?.pegs === undefined) throw badState(state);
  return state as State;
}
