import { badState, type Ending } from '@nsi/core';
import type { Cell, Side } from '@nsi/grid';
import type { Bookmark } from '@nsi/rng';

/** What the snake can run into. */
export type Obstacle = 'wall' | 'body';

/** All but where the next apples will grow. */
export interface View {
  readonly rows: number;
  readonly columns: number;
  readonly wrap: boolean;
  /** From the head to the tail. */
  readonly body: readonly Cell[];
  readonly heading: Side;
  /** The turns typed and not yet made, one for each of the next ticks. */
  readonly turns: readonly Side[];
  /** The keys held during the last tick. */
  readonly held: readonly Side[];
  /** Null once the board is full. */
  readonly apple: Cell | null;
  /** The apples eaten. */
  readonly score: number;
  readonly crash: Obstacle | null;
}

/** A position. */
export interface State extends View {
  readonly internal: { readonly random: Bookmark };
}

/** The keys held during a tick, in the order of pressing. */
export type Action = readonly Side[];

/** What a tick brought about. */
export type Event =
  | { readonly type: 'apple-eaten'; readonly cell: Cell; readonly score: number }
  | { readonly type: 'game-won'; readonly player: 1 }
  | { readonly type: 'game-lost'; readonly reason: Obstacle };

/** How a game ends. */
export type End = Ending<{
  readonly result: 'win' | 'loss';
  readonly winner: 1 | null;
  readonly reason: 'board-full' | Obstacle;
  readonly scores: { readonly 1: number };
}>;

/** Refuses what is plainly not a state. */
export function requireState(state: Partial<State> | null | undefined): void {
  if (!state?.body || !state.internal) throw badState(state);
}

/** Refuses what is plainly not a view. */
export function requireView(view: Partial<State> | null | undefined): void {
  if (!view?.body || view.internal) throw badState(view, 'view');
}
