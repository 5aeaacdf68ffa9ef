import { badState, type Ending, type Player } from '@nsi/core';
import type { Cell, Grid } from '@nsi/grid';

/** 0 in a free cell, 1 for a cross, 2 for a nought. */
export type Mark = 0 | Player;

/** `board[row][column]`, with row 0 on top. */
export type Board = Grid<Mark>;

/** A position. */
export interface State {
  readonly board: Board;
  /** How many marks make a line. */
  readonly connect: number;
  readonly turn: Player;
  readonly lastMove: Cell | null;
  readonly winner: Player | null;
}

/** Nothing is hidden. */
export type View = State;

/** The cell to mark. */
export type Action = Cell;

/** What a move brought about. */
export type Event =
  | { readonly type: 'cell-marked'; readonly player: Player; readonly cell: Cell }
  | { readonly type: 'game-won'; readonly player: Player; readonly cells: readonly Cell[] }
  | { readonly type: 'game-drawn' };

/** How a game ends. */
export type End = Ending<{
  readonly result: 'win' | 'draw';
  readonly winner: Player | null;
  readonly reason: 'line' | 'board-full';
}>;

/** Refuses what is plainly not a state, for the price of one look. */
export function requireState(state: Partial<State> | null | undefined): State {
  if (state?.board === undefined || state.winner === undefined) throw badState(state);
  return state as State;
}
