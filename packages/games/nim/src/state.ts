import { badState, type Ending } from '@nsi/core';

/** A position. */
export interface State {
  /** How many matches remain in each heap. */
  readonly heaps: readonly number[];
  /** How many there were at first. */
  readonly start: readonly number[];
  /** How many may be taken at once, or null for a whole heap. */
  readonly most: number | null;
  /** What happens to whoever takes the last match. */
  readonly last: 'wins' | 'loses';
  readonly players: number;
  readonly turn: number;
}

/** Nothing is hidden. */
export type View = State;

/** Takes `count` matches from one heap, numbered from 0. */
export interface Action {
  readonly heap: number;
  readonly count: number;
}

/** What a move brought about. */
export type Event =
  | ({ readonly type: 'matches-taken'; readonly player: number } & Action)
  | { readonly type: 'game-won'; readonly player: number };

/** How a game ends: never in a draw. */
export type End = Ending<{
  readonly result: 'win';
  readonly winner: number;
  readonly reason: 'took-last' | 'left-last';
}>;

/** Refuses what is plainly not a state, for the price of one look. */
export function requireState(state: Partial<State> | null | undefined): State {
  if (state?.heaps === undefined || state.last === undefined) throw badState(state);
  return state as State;
}
