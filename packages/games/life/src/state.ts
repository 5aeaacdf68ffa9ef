import { badState } from '@nsi/core';
import type { Cell } from '@nsi/grid';
import type { Board } from './board';

/** A position. */
export interface State {
  readonly board: Board;
  readonly generation: number;
  readonly rule: string;
  readonly wrap: boolean;
  readonly endless: boolean;
  /** Every how many generations the board repeats, once it is known to: 1 if it is still. */
  readonly period: number | null;
  /** Fingerprints of the last boards, newest first. */
  readonly history: readonly number[];
}

/** Nothing is hidden. */
export type View = State;

/** Null for the next generation, or a cell to flip by hand. */
export type Action = Cell | null;

/** How a game ends: nobody wins. */
export interface End {
  readonly result: 'draw';
  readonly winner: null;
  readonly reason: 'extinct' | 'still' | 'periodic';
}

/** What an action brought about. */
export type Event =
  | { readonly type: 'generation-born'; readonly generation: number; readonly population: number }
  | { readonly type: 'cell-flipped'; readonly cell: Cell; readonly isAlive: boolean }
  | { readonly type: 'game-drawn'; readonly reason: End['reason']; readonly period: number };

/** Refuses what is plainly not a state. */
export function requireState(state: Partial<State> | null | undefined): void {
  if (!state?.board || !state.history) throw badState(state);
}
