import type { CallError } from '@nsi/sandbox';
import { asksTheSame, isAsking, wordsOf, type Run, type Runner, type Screen } from './run';

/** A way to type columns: `keys[0]` is the leftmost, and `outside` names none. */
export interface Spelling {
  readonly keys: readonly string[];
  readonly outside: readonly string[];
}

/** A column from 0, or a text to type as it is. */
export type Move = number | string;

/** Where a program stopped asking for moves. */
export interface Stop {
  /** How many moves it had taken. */
  readonly at: number;
  readonly how: 'exit' | 'question' | 'restart' | 'crash';
  readonly screen: Screen;
  /** The words of that screen that an ordinary move does not show. */
  readonly news: readonly string[];
  readonly error?: CallError;
}

export interface Played {
  readonly moves: readonly Move[];
  readonly run: Run;
  readonly stop?: Stop;
}

export const stopsOnTime = (played: Played): played is Required<Played> =>
  played.stop?.at === played.moves.length;

const QUIET_MOVES = [2, 2, 2, 3, 3, 3];

/** A program that has been led to the loop that asks for moves. It never reads the board. */
export class Dialogue {
  private readonly vocabulary: ReadonlySet<string>;
  private readonly restarts = new Map<string, boolean>();

  private constructor(
    private readonly runner: Runner,
    readonly opening: readonly string[],
    readonly spelling: Spelling,
    /** The screens before and after six moves that win nothing. */
    readonly quiet: readonly Screen[],
  ) {
    this.vocabulary = new Set(quiet.slice(1).flatMap(({ text }) => wordsOf(text)));
  }

  /** Nothing, unless the questions that follow this opening come back every other move. */
  static async after(
    runner: Runner,
    opening: readonly string[],
    spelling: Spelling,
  ): Promise<Dialogue | undefined> {
    const run = await runner([...opening, ...QUIET_MOVES.map((column) => spelling.keys[column])]);
    const quiet = run.screens.slice(opening.length);
    const loops = isAsking(run) && [3, 4].every((n) => asksTheSame(quiet[n], quiet[n + 2]));
    return loops ? new Dialogue(runner, opening, spelling, quiet) : undefined;
  }

  asksForMove(screen: Screen): boolean {
    return (
      this.quiet.some(({ site }) => site === screen.site) ||
      this.quiet.some((known) => asksTheSame(known, screen))
    );
  }

  newsOn({ text }: Pick<Screen, 'text'>): string[] {
    return wordsOf(text).filter((word) => !this.vocabulary.has(word));
  }

  /** Whether a screen is that of an ordinary move. */
  isQuiet(screen: Screen | undefined): boolean {
    return screen !== undefined && this.asksForMove(screen) && this.newsOn(screen).length === 0;
  }

  keyOf(move: Move): string {
    return typeof move === 'string' ? move : this.spelling.keys[move];
  }

  screenAfter({ screens }: Run, count: number): Screen | undefined {
    return screens.at(this.opening.length + count);
  }

  /** Types the moves, and looks for a stop from move `from` on. */
  async play(moves: readonly Move[], from = 1): Promise<Played> {
    const run = await this.type(moves);
    const taken = run.screens.length - 1 - this.opening.length;
    for (let at = Math.min(from, taken); at <= taken; at++) {
      const screen = run.screens[this.opening.length + at];
      const how = await this.howItStops(screen, run, moves.slice(0, at));
      const error = how === 'crash' ? run.error : undefined;
      if (how) return { moves, run, stop: { at, how, screen, news: this.newsOn(screen), error } };
    }
    return { moves, run };
  }

  type(moves: readonly Move[]): Promise<Run> {
    return this.runner([...this.opening, ...moves.map((move) => this.keyOf(move))]);
  }

  private async howItStops(
    screen: Screen,
    run: Run,
    moves: readonly Move[],
  ): Promise<Stop['how'] | undefined> {
    if (screen.site === '') return run.error ? 'crash' : 'exit';
    if (!this.asksForMove(screen)) return 'question';
    const news = this.newsOn(screen).join();
    if (news === '') return undefined;
    if (!this.restarts.has(news)) this.restarts.set(news, await this.isCleared(moves));
    return this.restarts.get(news) ? 'restart' : undefined;
  }

  /** New words may be chatter, or an end and a new game: then a used column takes six more discs. */
  private async isCleared(moves: readonly Move[]): Promise<boolean> {
    const column = moves.findLast((move) => typeof move === 'number');
    if (column === undefined) return false;
    const more = Array.from({ length: 6 }, () => column);
    const run = await this.type([...moves, ...more]);
    return more.every((_, index) => this.isQuiet(this.screenAfter(run, moves.length + 1 + index)));
  }
}
