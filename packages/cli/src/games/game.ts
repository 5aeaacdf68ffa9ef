import {
  PLAYER_NAMES,
  type Bot,
  type ByPlayer,
  type Engine,
  type Match,
  type MoveOf,
  type OptionsOf,
  type Outcome,
  type Player,
  type Text,
  type ViewOf,
} from '@nsi/core';
import type { Terminal } from '../terminal';

type BotOf<E extends Engine> = Bot<ViewOf<E>, MoveOf<E>>;

/** What the command line needs to know of a game, beyond its engine. */
export interface Game<E extends Engine = Engine> {
  readonly engine: E;
  /** The file that it came from, for a game of the user's. */
  readonly path?: string;
  readonly title: Text;
  readonly playerNames?: Partial<ByPlayer<Text>>;
  /** By name. A heavy one gives `load` instead. */
  readonly bots: Readonly<Record<string, BotOf<E> | { load(): Promise<BotOf<E>> }>>;
  /** One name a seat: two, one for a solo game, none for a game that plays itself. */
  readonly defaultBots: readonly string[];
  /** Where `nsi run` stops bots that might never lose, unless told otherwise. */
  readonly maxSteps?: number;
  /** How `nsi demo` keeps its game short. */
  readonly demo?: { readonly options?: OptionsOf<E>; readonly maxSteps?: number };
  /** The view in colour. `toText` serves otherwise. */
  paint?(view: ViewOf<E>, terminal: Terminal): string;
  /** What to ask a person for a move, and whether to hide what they type. */
  prompt?(view: ViewOf<E>, player: Player): { question: Text; hidden?: boolean };
  /** Reads a typed move, where the view helps to. `parseAction` serves otherwise. */
  readMove?(text: string, view: ViewOf<E>): MoveOf<E>;
  /** The options that start from a position written as text, for `--load`. */
  readPosition?(text: string): OptionsOf<E>;
  /** Plays with a person in real time, until the game ends or they leave. */
  playLive?(match: Match<E>, terminal: Terminal): Promise<void>;
  /** The answer to `?` in `nsi play`. */
  hint?(match: Match<E>): Promise<Text>;
  /** What `nsi replay --review` prints. */
  review?(match: Match<E>): Promise<Text>;
  /** A faster way to the end of one game, for `nsi run --games`. */
  analyse?(options: OptionsOf<E>): { outcome: Outcome; steps: number | null };
}

type Names = Pick<Game, 'title' | 'playerNames'>;

/** Checks an entry against its engine, then forgets the engine's types so that entries mix. */
export function defineGame<E extends Engine & Names>(entry: Omit<Game<E>, keyof Names>): Game {
  const { title, playerNames } = entry.engine;
  const game: Game<E> = { ...entry, title, playerNames };
  return game;
}

export function nameOf(game: Game, player: Player): Text {
  return game.playerNames?.[player] ?? PLAYER_NAMES[player];
}
