import { badState, type Ending, type Locale, type Player } from '@nsi/core';

/** What everyone knows. */
interface Shown {
  /** The letters tried, in order. */
  readonly tried: readonly string[];
  /** How many wrong letters lose the game. */
  readonly errors: number;
  readonly language: Locale;
  readonly players: 1 | 2;
}

/** A position. */
export interface State extends Shown {
  /** The word, in capitals. Null until the second player has set it. */
  readonly secret: string | null;
  /** Until then, the words suggested to her. */
  readonly suggestions: readonly string[];
}

/** The same for every player. */
export interface View extends Shown {
  /** Such as `É_É`. Null until the word is set. */
  readonly mask: string | null;
  readonly misses: readonly string[];
  /** Null until the game is over. */
  readonly word: string | null;
}

/** A letter; or the word, from the player who sets it. */
export type Action = string | { readonly word: string };

/** What a move brought about. */
export type Event =
  | { readonly type: 'word-set'; readonly player: Player }
  | { readonly type: 'letter-found'; readonly letter: string; readonly count: number }
  | { readonly type: 'letter-missed'; readonly letter: string }
  | { readonly type: 'game-won'; readonly player: Player }
  | { readonly type: 'game-lost' };

/** How a game ends. */
export type End = Ending<{
  readonly result: 'win' | 'loss';
  readonly winner: Player | null;
  readonly reason: 'word-found' | 'hanged';
}>;

/** Refuses what is plainly not a state. */
export function requireState(state: Partial<State> | null | undefined): void {
  if (state?.secret === undefined) throw badState(state);
}

/** Refuses what is plainly not a view. */
export function requireView(view: Partial<View> | null | undefined): void {
  if (view?.mask === undefined) throw badState(view, 'view');
}
