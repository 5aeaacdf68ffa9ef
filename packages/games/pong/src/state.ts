import { badState, type ByPlayer, type Outcome, type Player } from '@nsi/core';
import type { Bookmark } from '@nsi/rng';

/** The options of a game. Lengths are in tenths of a pixel, and speeds in tenths a tick. */
export interface Settings {
  readonly points: number;
  readonly width: number;
  readonly height: number;
  readonly paddleHeight: number;
  readonly ballSize: number;
  readonly paddleSpeed: number;
  readonly serveSpeed: number;
  readonly speedUp: number;
  readonly maxSpeed: number;
}

/** The ball's top left corner, and how far it moves in a tick. `y` grows downward. */
export interface Ball {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

/** A paddle's top left corner and size. Player 1's is on the left. */
export interface Paddle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A game between two ticks. */
export interface State {
  readonly settings: Settings;
  readonly ball: Ball;
  readonly paddles: ByPlayer<Paddle>;
  readonly scores: ByPlayer<number>;
  /** Hits since the last serve. */
  readonly rally: number;
  /** The serve to come: who receives it, and in how many ticks. Null during a rally. */
  readonly serve: { readonly receiver: Player; readonly ticks: number } | null;
  /** Bookkeeping, which may change in any release. */
  readonly internal: { readonly random: Bookmark };
}

/** Everything but the angles of the serves to come. */
export interface View extends Omit<State, 'internal'> {
  /** The ball's speed along its path, or that of the serve to come. */
  readonly speed: number;
  readonly outcome: End | null;
}

/** What one player does with their paddle during a tick. */
export type Move = 'up' | 'down' | 'stay';

/** Both players' moves. */
export type Action = ByPlayer<Move>;

/** What happens in a tick. Angles are in degrees, negative upward. */
export type Event =
  | { readonly type: 'ball-served'; readonly receiver: Player; readonly angle: number }
  | { readonly type: 'wall-hit'; readonly wall: 'top' | 'bottom' }
  | {
      readonly type: 'paddle-hit';
      readonly player: Player;
      readonly angle: number;
      readonly speed: number;
    }
  | { readonly type: 'point-scored'; readonly player: Player; readonly scores: ByPlayer<number> }
  | { readonly type: 'game-won'; readonly player: Player };

/** How a game ends. */
export interface End extends Outcome {
  readonly result: 'win';
  readonly winner: Player;
  readonly reason: 'points';
  readonly scores: ByPlayer<number>;
}

/** Refuses what is plainly not a state, for the price of one look. */
export function requireState(state: Partial<State> | null | undefined): void {
  if (state?.settings === undefined || state.internal === undefined) throw badState(state);
}
