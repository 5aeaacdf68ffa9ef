import type { RandomSource } from '@nsi/rng';
import type { Locale, Text } from './locale';
import type { OptionTable } from './option-table';
import type { ByPlayer, Player } from './player';

/** How a game ended. Only a solo game ends in `'loss'`. */
export interface Outcome<P extends number = Player> {
  readonly result: 'win' | 'loss' | 'draw';
  readonly winner: P | null;
  readonly reason: string;
  /** By seat, where the game has any. */
  readonly scores?: Partial<ByPlayer<number, P>>;
}

/** An outcome on which `result === 'win'` narrows `winner` to a player. */
export type Ending<End extends Outcome<number> = Outcome> = End &
  (
    | { readonly result: 'win'; readonly winner: NonNullable<End['winner']> }
    | { readonly result: 'loss' | 'draw'; readonly winner: null }
  );

/** The state after an action, and what happened on the way. */
export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** The rules of a game, as pure functions over JSON. Each game's module is one. */
export interface Engine<
  Options = object,
  State = unknown,
  Action = unknown,
  Event = unknown,
  View = unknown,
  End extends Outcome<number> = Outcome<number>,
  P extends number = NonNullable<End['winner']>,
> {
  /** The package's short name. */
  readonly id: string;
  /** The game's name, for people. */
  readonly title?: Text | string;
  /** What each seat is called. */
  readonly playerNames?: Partial<ByPlayer<Text | string, P>>;
  /** One table for validation, `--set` and the docs. */
  readonly options: OptionTable<Options>;
  /** Real-time games only: how many steps make a second. */
  readonly TICKS_PER_SECOND?: number;
  /** The state in which a game starts. */
  init(options: Options): State;
  /** How many seats this game has, numbered from 1. Without it, two. */
  players?(state: State): number;
  /** The state after an action, and the events on the way. */
  step(state: State, action: Action): Step<State, Event>;
  /** Every action that can be played, in a fixed order: none exactly when the game is over. */
  legalActions(state: State): readonly Action[];
  /** Where players move at once: what one of them may put in the action. */
  legalMoves?(state: State, player: P): readonly unknown[];
  /** How the game ended, or null. */
  outcome(state: State): End | null;
  /** The players whose turn it is: nobody when the game is over or plays itself. */
  toPlay(state: State): readonly P[];
  /** What a player may know, or a spectator for `null`. */
  view(state: State, player?: P | null): View;
  /** A state that the view could be of, with what it hides drawn from `random`. For `mcts`. */
  imagine?(view: View, random: RandomSource): State;
  /** A view as text. */
  toText(view: View, locale?: Locale): string;
  /** An event as a sentence. */
  narrate(event: Event, locale?: Locale): string;
  /** Turn-based games only: reads what a person types. */
  parseAction?(text: string): Action;
}

/** The options of an engine: `OptionsOf<typeof connect4>`. */
export type OptionsOf<E extends Engine> = Exclude<Parameters<E['init']>[0], undefined>;
/** The state of an engine. */
export type StateOf<E extends Engine> = ReturnType<E['init']>;
/** What an engine's `step` takes. */
export type ActionOf<E extends Engine> = Parameters<E['step']>[1];
/** What an engine's `step` reports. */
export type EventOf<E extends Engine> = ReturnType<E['step']>['events'][number];
/** What an engine shows to a player. */
export type ViewOf<E extends Engine> = ReturnType<E['view']>;
/** An engine's outcome, with its own reasons. */
export type EndOf<E extends Engine> = Ending<NonNullable<ReturnType<E['outcome']>>>;
/** An engine's seats: `1 | 2` in a game for two. */
export type PlayerOf<E extends Engine> = ReturnType<E['toPlay']>[number];
/** What one bot chooses: the action, or its share of it where players move at once. */
export type MoveOf<E extends Engine> = E extends {
  legalMoves(state: never, player: never): readonly (infer Move)[];
}
  ? Move
  : ActionOf<E>;
