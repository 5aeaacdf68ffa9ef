import { badState, type Ending, type Player } from '@nsi/core';
import type { Box } from './box';
import type { Level } from './level';

/** The way a character looks, or a bomb rolls. */
export type Facing = 'left' | 'right';

/** The character whom the keys move. */
export interface Hero extends Box {
  readonly activity: 'standing' | 'walking' | 'climbing' | 'jumping' | 'falling';
  readonly facing: Facing;
  /** How far a jump lifts him on the next tick: negative on the way down, 0 out of a jump. */
  readonly rise: number;
}

/** A bomb on its way down the stage. */
export interface Bomb extends Box {
  readonly activity: 'rolling' | 'falling';
  readonly facing: Facing;
}

/** The bomb thrower. Only its bombs do harm. */
export interface Robot extends Box {
  readonly facing: Facing;
  /** The pause after each throw. */
  readonly restTicks: number;
  readonly ticksToThrow: number;
  readonly bombSpeed: number;
}

/** A game between two ticks. */
export interface State {
  readonly levels: readonly Level[];
  /** The index of the level being played. */
  readonly level: number;
  readonly lives: number;
  readonly restTicks: number;
  readonly bombSpeed: number;
  readonly hero: Hero;
  readonly robot: Robot | null;
  readonly bombs: readonly Bomb[];
}

/** All that is on the stage. Each `frame` numbers a costume of the activity, from 0. */
export interface View {
  readonly level: number;
  readonly levelCount: number;
  readonly lives: number;
  readonly map: Level['map'];
  /** His `frame` goes to 4 as he walks, and to 1 as he climbs. */
  readonly hero: Hero & { readonly frame: number };
  /** Its `frame` goes to 4. */
  readonly robot:
    (Robot & { readonly activity: 'resting' | 'winding-up'; readonly frame: number }) | null;
  readonly bombs: readonly Bomb[];
  readonly princess: Box;
  readonly outcome: End | null;
}

/** A key that the player can hold. */
export type Key = 'left' | 'right' | 'up' | 'jump';

/** The keys held during a tick. */
export type Action = readonly Key[];

/** What happens in a tick. */
export type Event =
  | { readonly type: 'hero-jumped' | 'hero-landed' | 'ladder-grabbed' }
  | { readonly type: 'bomb-thrown' | 'bomb-landed' | 'bomb-vanished' }
  | {
      readonly type: 'life-lost';
      readonly cause: 'bomb' | 'fall';
      readonly lives: number;
      readonly at: Box;
    }
  | { readonly type: 'princess-reached' | 'level-started'; readonly level: number }
  | { readonly type: 'game-won' | 'game-lost' };

/** How a game ends. */
export type End = Ending<{
  readonly result: 'win' | 'loss';
  readonly winner: Player | null;
  readonly reason: 'princess' | 'no-lives';
}>;

/** Refuses what is plainly not a state, for the price of one look. */
export function requireState(state: Partial<State> | null | undefined): void {
  if (state?.levels === undefined) throw badState(state);
}
