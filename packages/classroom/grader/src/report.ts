import type { Locale } from '@nsi/core';
import type { Drawing } from '@nsi/turtle';

/** The marks of a class: what `--format json` prints. Its texts are in `locale`. */
export interface Report {
  readonly format: 1;
  readonly exercise: string;
  readonly title: string;
  readonly locale: Locale;
  readonly seed: number | string;
  /** What the exercise leaves to the teacher, such as the game loop. */
  readonly notJudged: readonly string[];
  readonly copies: readonly CopyReport[];
}

export interface CopyReport {
  readonly name: string;
  readonly moodleId?: string;
  /** Null when the copy could not be graded, or a task is `byHand`; `notes` then says why. */
  readonly mark: number | null;
  readonly outOf: number;
  readonly review: boolean;
  readonly notes: readonly string[];
  /** Less those that are `byHand`. */
  readonly tasks: readonly TaskReport[];
}

export interface TaskReport {
  /** The function's name. */
  readonly id: string;
  readonly status: 'passed' | 'failed' | 'missing';
  readonly reason?: 'wrong' | 'exception' | 'timeout' | 'memory' | 'syntax';
  readonly points: number;
  readonly maxPoints: number;
  readonly message: string;
  readonly mistake?: { readonly id: string; readonly name: string };
  readonly location?: { readonly file: string; readonly line: number };
  readonly counterexample?: Counterexample;
  /** For a task that failed without a syntax error, when `grade` is asked for it. */
  readonly tally?: Tally;
  /** What the function drew, with any fault marked. */
  readonly drawing?: Drawing;
  /** Noted, never marked. */
  readonly habits?: {
    readonly docstring: boolean;
    readonly annotations: boolean;
    readonly tests: boolean;
  };
}

/** How near a failed task came. */
export interface Tally {
  readonly cases: number;
  readonly passed: number;
  /** How many of the cases the best answer that never changes would pass. */
  readonly constant: number;
}

export interface Counterexample {
  readonly call: string;
  readonly expected: string;
  readonly got: string;
  /** The case drawn in plain text, as a board or cards. */
  readonly picture?: string;
  /** Python that the pupil can paste, ending in an `assert` that fails on her code. */
  readonly assertion?: string;
  /** The start of what the function printed. */
  readonly output?: string;
}
