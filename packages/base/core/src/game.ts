import type { Bot } from './bot';
import type { Engine, MoveOf, OptionsOf, Outcome, PlayerOf, ViewOf } from './engine';
import type { Hosting, Shot } from './hosting';
import type { Locale, Text } from './locale';
import type { OptionTable } from './option-table';
import type { Picture, Viewer } from './picture/picture';

type Colour = 'black' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'white' | 'gray';
type Background = `bg${Capitalize<Colour>}`;
type Style = Colour | Background | 'bgBlueBright' | 'bgYellowBright' | 'bold' | 'dim';

/** Where text is shown. `style` leaves it as it is where there are no colours. */
export interface Palette {
  readonly locale: Locale;
  style(style: Style | Style[], text: string): string;
}

/** The Python function through which a pupil's bot plays, in the terms of her handout. */
export interface BotFunction<View = unknown, Move = unknown> {
  readonly name: string;
  readonly parameters: readonly string[];
  /** Its arguments, as JSON. */
  given(view: View, player: number): readonly unknown[];
  /** What it returns to play a move, as JSON. */
  answer(move: Move): unknown;
  /** The starter's docstring. */
  readonly doc: Text;
  /** The starter's code, which plays at random. `random` is imported. */
  readonly body: string;
}

/** What a game may export beside its engine, for the programs that host it. */
export interface GameExtras<E extends Engine = Engine> extends Hosting<E> {
  /** By name, in the order of a menu. */
  readonly bots?: Readonly<Record<string, Bot<ViewOf<E>, MoveOf<E>, PlayerOf<E>>>>;
  /** One name a seat. Without it, a random game counts the seats, and stock bots are added. */
  readonly defaultBots?: readonly string[];
  /** Where to stop bots that might never lose, unless told otherwise. */
  readonly maxSteps?: number;
  /** How a demonstration keeps its game short. */
  readonly demo?: { readonly options?: Partial<OptionsOf<E>>; readonly maxSteps?: number };
  /** The view as a drawing. Its text and a button for each legal move serve otherwise. */
  picture?(view: ViewOf<E>, viewer?: Viewer<MoveOf<E>>): Picture<MoveOf<E>>;
  /** The view in colour. `toText` serves otherwise. */
  paint?(view: ViewOf<E>, palette: Palette): string;
  /** What to ask a person for a move, and whether to hide what they type. */
  prompt?(view: ViewOf<E>, player: PlayerOf<E>): { question: Text; hidden?: boolean };
  /** Reads a typed move, where the view helps to. `parseAction` serves otherwise. */
  readMove?(text: string, view: ViewOf<E>): MoveOf<E>;
  /** In real time, for one player: taps of the arrows are enough, so a terminal can play it. */
  readonly isTapped?: boolean;
  /** The options that start from a position written as text. */
  readPosition?(text: string): OptionsOf<E>;
  /** The text that `readPosition` reads, or nothing if the game would not go on the same from it. */
  writePosition?(view: ViewOf<E>): string | undefined;
  /** What pupils write for a tournament. `jouer(vue, coups)` serves otherwise. */
  readonly botFunction?: BotFunction<ViewOf<E>, MoveOf<E>>;
  /** Advice for the person who sees this view. */
  hint?(view: ViewOf<E>): Text;
  /** A faster way to the end of a game that plays itself. */
  skipToEnd?(options: OptionsOf<E>): { outcome: Outcome<number>; steps: number | null };
}

type Now = Readonly<Record<'hours' | 'minutes' | 'seconds', number>>;

/** All that hosts know of a package that draws, and is not played. */
export interface GeneratorExports<Options extends object = object> {
  readonly title: Text;
  readonly options: OptionTable<Options>;
  /** Whether it can trace a solution, or follows the time. */
  readonly extras: readonly ('solution' | 'watch')[];
  readonly demo: { readonly options: Options; readonly solution?: boolean };
  draw(
    options: Options,
    palette: Palette,
    context: { readonly solution?: boolean; readonly now: Now },
  ): { toText(): string; toSvg(): string };
  /** Its work, step by step: at least one shot. */
  film?(options: Options, context: { readonly now: Now }): Iterable<Shot>;
  /** What it shows, in a few sentences. */
  readonly help?: Text;
}
