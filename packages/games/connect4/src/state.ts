import { badState, type Ending, type Player } from '@nsi/core';
import type { Cell } from '@nsi/grid';
import type { Board } from './board';

/** A position. */
export interface State {
  readonly board: Board;
  /** How many discs make a line. */
  readonly connect: number;
  readonly turn: Player;
  readonly lastMove: Cell | null;
  readonly winner: Player | null;
}

/** Nothing is hidden. */
export type View = State;

/** A column, from 0. */
export type Action = number;

/** What a move brought about. */
export type Event =
  | { readonly type: 'disc-dropped'; readonly player: Player; readonly cell: Cell }
  | { readonly type: 'game-won'; readonly player: Player; readonly cells: readonly Cell[] }
  | { readonly type: 'game-drawn' };

/** How a game ends. */
export type End = Ending<{
  readonly result: 'win' | 'draw';
  readonly winner: Player | null;
  readonly reason: 'line' | 'board-full';
}>;

/** Refuses what is plainly not a state, for the price of one look. */
export function requireState(state: Partial<State> | null | undefined): void {
  if (state?.board === undefined || state.winner === undefined) throw badState(state);
}
