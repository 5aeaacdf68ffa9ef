import type { Random } from '@nsi/rng';
import type { Call, Outcome, Program } from '@nsi/sandbox';
import type { Drawing } from '@nsi/turtle';
import type { Wording } from '../wording';
import type { Case, Mistake, Trial, Verdict } from './case';

/** Tries a copy's functions, unmarked, to learn its conventions. */
export interface Probe {
  readonly program: Program;
  /** One outcome for each call. A function that is absent gives an error. */
  callAll(calls: readonly Call[]): Promise<Outcome[]>;
}

/** What a task is being judged under. */
export interface Context<Convention = unknown, Variant = unknown> {
  /** One of the exercise's `conventions`, shared by all the tasks of a copy. */
  readonly convention: Convention;
  /** One of the task's own `variants`. */
  readonly variant: Variant;
  /** The last stage that is due. */
  readonly stage: number;
  readonly seed: number | string;
  readonly program: Program;
}

export type Maybe<T> = T | Promise<T>;

/** One function to write. */
export interface Task<C extends Case = Case, Convention = unknown, Variant = unknown> {
  /** The function's name. */
  readonly id: string;
  /** Its weight: the tasks that are due are scaled to 20. */
  readonly points: number;
  /** The Run by which it is due: 1 by default. */
  readonly stage?: number;
  /** The teacher marks it herself: it gets no verdict, and the copy no mark until she has. */
  readonly byHand?: boolean;
  /** What the function must do. */
  readonly statement?: Wording;
  /** The names of its arguments. */
  readonly parameters?: readonly string[];
  /** Calls and their answers, as at Python's prompt. By default, one short case. */
  readonly example?: Wording;
  /** What the example draws, or a picture in plain text. */
  readonly illustration?: Wording | Drawing;
  /** The method that it requires. Stating it is all that this does. */
  readonly rule?: Wording;
  /** What the pupil may do as she likes. */
  readonly free?: Wording;
  /** Its heading in the statement, in place of `id(parameters)`. */
  readonly signature?: string;
  /** Its Python in the starter, in place of an empty function. It may be empty. */
  readonly stub?: string;
  /** Whether it may change its arguments in a case that has no `after`. */
  readonly mutates?: boolean;
  /** Jumps and function calls allowed in each case: 1,000,000 by default. */
  readonly steps?: number;
  /** The calls to try, or a function of `{ random }` that draws them. */
  readonly cases:
    readonly C[] | Method<Context<Convention, Variant> & { random: Random }, readonly C[]>;
  /**
   * A right version in Python. It stands in for the pupil's when her other functions call it.
   * Where what she meant cannot be told, give several: her callers pass if one suits them.
   */
  readonly solution?: string | Method<Context<Convention, Variant>, string | readonly string[]>;
  /** The faults that feedback can name. */
  readonly mistakes?: readonly Mistake<C>[];
  /** By default, the result must equal `expected`. `earlier` has the trials so far. */
  judge?(
    trial: Trial<C>,
    context: Context<Convention, Variant> & { earlier: readonly Trial<C>[] },
  ): boolean | Verdict;
  /** The case in plain text, as a board or cards. */
  picture?(example: C): Wording;
  /**
   * The choices free to this function alone, the statement's first. One must pass every case.
   * If that one has a `note` text, the report shows it.
   */
  variants?(probe: Probe, convention: Convention): Maybe<readonly Variant[]>;
}

/** A marker's task, which has no cases, is a function only if it has parameters. */
export function isFunction({ cases, parameters }: Task): boolean {
  return parameters !== undefined || typeof cases === 'function' || cases.length > 0;
}

/** A function typed as a method, so that tasks with different cases fit in one list. */
type Method<Input, Output> = { call(input: Input): Output }['call'];
