import { badState, type Ending, type Player } from '@nsi/core';
import type { Cell } from '@nsi/grid';
import type { Board } from './board';
import type { Key } from './keys';
import type { Rules } from './options';
import type { Box, Piece } from './piece';
import type { Repeat } from './repeat';
import type { Clear } from './score';
import type { Kind, Tetromino } from './shape';
import type { Supply } from './supply';

/** What a state and its view have in common. */
interface Progress {
  readonly rules: Rules;
  readonly ticks: number;
  /** How many pieces have locked. */
  readonly pieces: number;
  readonly lines: number;
  readonly level: number;
  readonly score: number;
  /** The previews, soonest first. */
  readonly next: readonly Kind[];
  readonly hold: Kind | null;
  /** How many pieces in a row have cleared lines. */
  readonly streak: number;
  /** Whether the last clear was a Tetris or a T-spin, so that another would earn more. */
  readonly backToBack: boolean;
  /** The keys held on the last tick. */
  readonly keys: readonly Key[];
  readonly outcome: End | null;
}

/** The piece in play and its timers. Rows count from the top of the matrix. */
export interface Falling {
  readonly piece: Piece;
  /** The exam's one counter, or the guideline's ticks at rest. */
  readonly counter: number;
  /** Time towards the next row, in millionths of a tick. */
  readonly fall: number;
  readonly resets: number;
  readonly lowestRow: number;
  /** The rank of the kick, if the last move was a rotation. */
  readonly kick: number | null;
  readonly isFromHold: boolean;
}

/** A game between two ticks. Draw from its view. */
export interface State extends Progress {
  readonly secret: Supply;
  readonly internal: {
    /** The hidden rows, then the visible ones. */
    readonly matrix: Board;
    readonly falling: Falling | null;
    readonly repeat: Repeat;
  };
}

/** All that a player sees. A row above the grid is negative. */
export interface View extends Progress {
  /** The 20 visible rows, without the piece in play. */
  readonly board: Board;
  /** Null once the game is over. */
  readonly piece: Tetromino | null;
  /** The top left of the piece's box, and its clockwise quarter turns. */
  readonly box: Box | null;
  /** Where the piece would land, under guideline rules. */
  readonly ghost: Tetromino | null;
  readonly canHold: boolean;
}

/** The keys held during one tick. */
export type Action = readonly Key[];

/** What a tick brought about. */
export type Event =
  | { readonly type: 'piece-spawned'; readonly kind: Kind }
  | { readonly type: 'piece-moved'; readonly direction: 'left' | 'right' }
  | { readonly type: 'piece-rotated'; readonly clockwise: boolean; readonly kicked: boolean }
  | { readonly type: 'piece-dropped'; readonly distance: number }
  | { readonly type: 'piece-held'; readonly kind: Kind }
  | { readonly type: 'piece-locked'; readonly kind: Kind; readonly cells: readonly Cell[] }
  | { readonly type: 'lines-cleared'; readonly rows: readonly number[] }
  | ({ readonly type: 'points-scored'; readonly points: number } & Clear)
  | { readonly type: 'level-reached'; readonly level: number }
  | { readonly type: 'game-won' }
  | { readonly type: 'game-lost'; readonly reason: Exclude<End['reason'], 'queue-empty'> };

/** How a game ends: a piece spawns on a block, locks above the grid, or is the last of a queue. */
export type End = Ending<{
  readonly result: 'win' | 'loss';
  readonly winner: Player | null;
  readonly reason: 'block-out' | 'lock-out' | 'queue-empty';
  readonly scores: { readonly 1: number };
}>;

/** Refuses what is plainly not a state, for the price of one look. */
export function requireState(state: Partial<State> | null | undefined): void {
  if (state?.internal?.matrix === undefined) throw badState(state);
}
