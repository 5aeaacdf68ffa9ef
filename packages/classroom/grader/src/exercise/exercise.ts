import type { Drawing } from '@nsi/turtle';
import type { Wording } from '../wording';
import type { Case } from './case';
import type { Marker } from './marker';
import type { Maybe, Probe, Task } from './task';
import { validate } from './validate';

export { isFunction, type Context, type Probe, type Task } from './task';

/** A right solution with one function made wrong. */
export interface Fault {
  /** The one task that must fail. */
  readonly task: string;
  /** The id of the mistake that must be named. */
  readonly mistake?: string;
  /** Python that goes after the first solution's functions, and so replaces one. */
  readonly source: string;
}

/** All that a Python exercise is made from, as plain JSON. */
export interface PythonSource {
  /** The path of her solution among `files`: a program or a notebook. */
  readonly main: string;
  /** That of the file that pupils start from. */
  readonly subject?: string;
  /** Those of her files of hidden checks. */
  readonly tests?: readonly string[];
  /** How many hidden asserts of each task are made public. */
  readonly examples?: number;
  /** Their texts, and those of the modules that they import. */
  readonly files: Readonly<Record<string, string>>;
  /** The other files that they read, in base64. */
  readonly data?: Readonly<Record<string, string>>;
}

/** What a class is marked on. */
export interface Exercise<Convention = unknown> {
  readonly id: string;
  readonly title?: Wording;
  readonly statement?: Wording;
  /** Whether its statement and its tasks' are Markdown. */
  readonly markdown?: boolean;
  /** A picture of the goal: a drawing, or plain text. */
  readonly illustration?: Wording | Drawing;
  readonly tasks: readonly Task<Case, Convention>[];
  /** What the pupil may do as she likes, in every task. */
  readonly free?: readonly Wording[];
  /** What is left to the teacher, such as the game loop. */
  readonly notJudged?: readonly Wording[];
  /** Python that pupils are given: it opens their starter. */
  readonly given?: string;
  /** The whole starter, in place of one made of `given` and the tasks' stubs. */
  readonly starter?: Wording;
  /** The starter as a notebook, in JSON, in place of one made of the statement. */
  readonly notebook?: string;
  /** What the starter is called: the `id` by default. */
  readonly stem?: string;
  /** The modules and data that pupils are given, in base64 by path. */
  readonly attached?: Readonly<Record<string, string>>;
  /** Functions that a copy may hold and that earn nothing. None is taken for a misspelt task. */
  readonly utilities?: readonly string[];
  /** Whole programs that deserve full marks. */
  readonly solutions?: readonly string[];
  readonly faults?: readonly Fault[];
  /** Whether a copy is also meant to run as a whole. If it crashes as it starts, a note says so. */
  readonly runsWhole?: boolean;
  /** Marks a copy in place of the tasks' cases. */
  readonly marker?: Marker;
  /** The teacher's files, for whatever stores them. Nothing is decided by it. */
  readonly python?: { readonly source: PythonSource };
  /**
   * The choices that a copy makes once for all its functions, the statement's first. The copy is
   * held to the one that suits it best. One that has a `review` text flags the copy.
   */
  conventions?(probe: Probe): Maybe<readonly Convention[]>;
}

/** Checks an exercise and returns it. Throws `bad-exercise`, with the task at fault. */
export function defineExercise<Convention = unknown>(
  exercise: Exercise<Convention>,
): Exercise<Convention> {
  validate(exercise);
  return exercise;
}
