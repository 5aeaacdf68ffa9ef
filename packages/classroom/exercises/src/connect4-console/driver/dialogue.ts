import type { CallError } from '@nsi/sandbox';
import { ROWS } from '../../connect4/convention';
import { range } from '../../range';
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

export type Stopped = Required<Played>;

export const stopsOnTime = (played: Played): played is Stopped =>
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
    const news = this.newsOn(screen);
    if (news.length === 0) return undefined;
    const key = news.join();
    if (!this.restarts.has(key)) this.restarts.set(key, await this.startsAgain(moves, news));
    return this.restarts.get(key) ? 'restart' : undefined;
  }

  /** New words are an end only if the same moves bring them again, more often than a board holds. */
  private async startsAgain(moves: readonly Move[], news: readonly string[]): Promise<boolean> {
    if (moves.length < 2) return false;
    const height = Math.max(...moves.map((move) => moves.filter((one) => one === move).length));
    const run = await this.type(range(1 + Math.ceil(ROWS / height)).flatMap(() => moves));
    const screens = run.screens.slice(this.opening.length + 1);
    // A match in several rounds may stop after any but the first.
    return (
      screens.length % moves.length === 0 &&
      screens.length > moves.length &&
      screens.every((screen, index) =>
        (index + 1) % moves.length === 0
          ? this.newsOn(screen).some((word) => news.includes(word))
          : this.isQuiet(screen) === this.isQuiet(screens[index % moves.length]),
      )
    );
  }
}
