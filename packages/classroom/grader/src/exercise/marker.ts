// How an exercise marks a copy. Loading, doubts and reports stay shared.
import type { Locale } from '@nsi/core';
import type { CallError, Sandbox, SandboxOptions } from '@nsi/sandbox';
import type { Drawing } from '@nsi/turtle';
import type { Copy } from '../copy';
import type { Tally, TaskReport } from '../report';
import type { Wording } from '../wording';
import type { Task } from './task';

/** An exercise's own way to mark. Its tasks then have `cases: []`, and any text for an id. */
export interface Marker {
  /** How to load a copy. `functions` is the tasks' ids by default. */
  readonly sandbox?: Partial<Omit<SandboxOptions, 'choices' | 'limits' | 'signal'>>;
  /** Called once, before any copy. If it throws, nobody is marked. */
  prepare?(
    session: Pick<Sitting, 'tasks' | 'stage' | 'seed'> & { signal?: AbortSignal },
  ): Promise<void>;
  /** It is called again for the tasks that fail, if the copy could be loaded in another way. */
  mark(sitting: Sitting): Promise<Marking>;
  /** The tasks that a right version of this one is meant to call: by default, the earlier ones. */
  uses?(task: Task): readonly string[];
  /** Called before a handout is written. Throws if these tasks could not be marked. */
  vet?(tasks: readonly Task[]): void;
  /** Itself, for tasks that have these new names. Without it, they cannot be renamed. */
  renamed?(names: Readonly<Record<string, string>>): Marker;
  /** Tries its own checks on wrong programs of its making, in place of the usual nonsense. */
  audit?(tasks: readonly Task[], options: CheckOptions): Promise<Audit>;
  /** As JSON, what the pupil's page may hold of it. */
  publicPart?(tasks: readonly Task[]): object;
}

/** What a marker found of itself. */
export interface Audit {
  readonly checks: readonly Check[];
  /** Whole right programs, for an exercise that lists none. */
  readonly solutions: readonly string[];
}

/** One program tried on an exercise. It went as it should if it has no `problems`. */
export interface Check {
  readonly kind: 'solution' | 'fault' | 'starter' | 'nonsense';
  readonly name: string;
  readonly problems: readonly string[];
  /** Where pupils get less help than they could, as when a fault gets no assertion. */
  readonly notes: readonly string[];
  /** Whether a function that always gives one answer would pass. A note says which. */
  readonly isWeak?: boolean;
}

/** As for `grade`. */
export interface CheckOptions {
  readonly locale?: Locale;
  readonly seed?: number | string;
  readonly jobs?: number;
  readonly signal?: AbortSignal;
}

/** One copy, loaded and ready to be marked. */
export interface Sitting {
  readonly copy: Copy;
  readonly sandbox: Sandbox;
  /** Loads other files as the copy was loaded. The caller closes it. */
  open(files: Copy['files']): Promise<Sandbox>;
  readonly tasks: readonly Task[];
  readonly stage: number;
  readonly seed: number | string;
  /** Whether failed tasks need their `tally`. */
  readonly tally: boolean;
  /** Only the statuses will be read, so that failures need no explanation. */
  readonly isRetry: boolean;
}

/** What a marker made of a copy. */
export interface Marking {
  /** By task id. A task that is left out is missing. */
  readonly findings: ReadonlyMap<string, Finding>;
  /** Why the copy can have no mark. It is then flagged, and the findings are ignored. */
  readonly problem?: Wording;
  /** Why the teacher should look at the copy. */
  readonly doubts?: readonly Wording[];
  /** What she may like to know. */
  readonly notes?: readonly Wording[];
}

/** What a marker made of one task. */
export interface Finding {
  readonly status: TaskReport['status'];
  /** In place of the usual words for this status and error. */
  readonly message?: Wording;
  /** The tasks whose right versions stood in for the pupil's. */
  readonly helpers?: readonly string[];
  /** What stopped her code. It gives a failure its reason and place; without it, it is `wrong`. */
  readonly error?: CallError;
  /** What the failing run used that is make-believe, as in an `Outcome`. It flags the copy. */
  readonly simulated?: readonly string[];
  readonly mistake?: { readonly id: string; readonly name: Wording };
  /** By default, the error's line, else the function's. */
  readonly location?: TaskReport['location'];
  readonly counterexample?: Evidence;
  readonly drawing?: Drawing;
  readonly tally?: Tally;
  readonly doubts?: readonly Wording[];
}

/** A `Counterexample`, in both languages. Long texts are cut when the report is written. */
export interface Evidence {
  readonly call: Wording;
  readonly expected: Wording;
  readonly got: Wording;
  /** Plain text that is shown whole, such as a board. */
  readonly picture?: Wording;
  readonly assertion?: string;
  readonly output?: string;
}
