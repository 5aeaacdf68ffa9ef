// What runtime/_checks makes of a teacher's file. All of it is plain data.
import type { CallError } from '@nsi/sandbox';
import type { Shape } from '@nsi/turtle';
import type { Remark } from './problems';
import type { Engines } from './pipe';
import type { PythonSource } from './source';

/** A teacher's file, understood. It is JSON, whose other fields only this version can read. */
export interface PythonUnderstanding {
  /** What the starter is called: never `corrige`. */
  readonly stem: string;
  readonly title: string;
  readonly statement: string;
  /** In the order of the exercise's. */
  readonly tasks: readonly { readonly statement: string; readonly hasExamples: boolean }[];
  /** Absent from what pupils may see. */
  readonly source?: PythonSource;
  /** The modules and data that pupils are given, in base64. */
  readonly attached: Readonly<Record<string, string>>;
}

export interface Understanding extends PythonUnderstanding {
  readonly id: string;
  readonly given: string;
  readonly tasks: readonly PythonTask[];
  /** In a notebook, the line on which each code cell starts. */
  readonly starts: readonly number[];
  readonly plan: Plan;
  readonly publicPlan: Plan;
  readonly problems: readonly Remark[];
  readonly warnings: readonly Remark[];
  /** Her functions that nobody is asked for. */
  readonly unmarked: readonly string[];
  /** Only once it is an exercise. */
  readonly engines?: Engines;
}

export const understandingOf = (exercise: {
  readonly python?: PythonUnderstanding;
}): Understanding | undefined => exercise.python as Understanding | undefined;

export interface PythonTask {
  /** As her file has it. `Plan.aliases` may give it another name. */
  readonly id: string;
  readonly points: number;
  readonly stage: number;
  readonly signature: string;
  readonly statement: string;
  readonly example: string;
  /** Whether the public part can try it. */
  readonly hasExamples: boolean;
  readonly stub: string;
  readonly line: number;
  /** Null for a class or a whole program. */
  readonly parameters: readonly string[] | null;
  /** The other tasks that her version may call. */
  readonly uses: readonly string[];
  readonly checks: readonly PythonCheck[];
}

export interface PythonCheck {
  readonly kind: 'statement' | 'test' | 'doctest';
  readonly judge: 'asserts' | 'calls' | 'examples';
  readonly name: string;
  readonly line: number;
}

/** The part of plan.py's `Plan` that is read on this side. */
export interface Plan {
  readonly main: string;
  readonly steps: readonly { readonly source: string }[];
  readonly parts: Readonly<Record<string, string | null>>;
  readonly classes: readonly string[];
  readonly families: Readonly<Record<string, string>>;
  readonly given: readonly string[];
  readonly checks: Readonly<Record<string, readonly number[]>>;
  readonly habits: Readonly<Record<string, Habits | undefined>>;
  readonly aliases?: Readonly<Record<string, string>>;
  readonly doctestFlags: number;
}

interface Habits {
  readonly returns: boolean;
  readonly draws: boolean;
  readonly parameters: readonly string[];
}

/** See plan.py. */
export interface Failure {
  readonly flaw:
    | 'result'
    | 'arguments'
    | 'shared'
    | 'output'
    | 'picture'
    | 'raises'
    | 'error'
    | 'assert'
    | 'unusable'
    | 'pretends';
  readonly call: string;
  readonly expected: string;
  readonly got: string;
  readonly line: number;
  readonly tests: readonly string[];
  readonly condition?: string;
  readonly message?: string;
  readonly output?: string;
  /** What the pupil's code raised. `lines` has the teacher's lines that it went through. */
  readonly error?: CallError & { readonly lines?: readonly number[] };
  /** What the check raised, on an answer that it could not use. */
  readonly cause?: CallError;
  readonly shapes?: readonly Shape[];
  readonly isDestroyed?: boolean;
  readonly isReturned?: boolean;
  readonly during?: string;
  readonly involved?: readonly string[];
}

/** The checks of one task, played on the teacher's own solution. */
export interface Rehearsal {
  readonly reference: string;
  readonly cases: number;
  /** What a pupil may spend on top of the usual limit. */
  readonly steps: number;
  readonly called: readonly string[];
  readonly failure: Failure | null;
  readonly constants: readonly Mutant[];
}

export interface Mutant {
  readonly name: string;
  readonly line: number;
  readonly answer?: string;
  readonly before?: string;
  readonly after?: string;
}

/** The checks of one task, played on a copy. */
export interface Attempt {
  readonly isPassed: boolean;
  readonly passed: number;
  readonly failure: Failure | null;
  /** The failure is another task's, and kept this one's checks from running. */
  readonly isBlocked: boolean;
  /** The task never returned a value. */
  readonly isSilent: boolean;
  /** The stand-ins that were called, and those that the pupil’s own code called. */
  readonly used: readonly string[];
  readonly borrowed: readonly string[];
  /** A check runs the whole program, and there is none. */
  readonly isAbsent?: boolean;
  /** It ran out of steps where no loop seems to be endless. */
  readonly mayBeSlow?: boolean;
  readonly altered: readonly string[];
  readonly simulated: readonly string[];
  readonly shapes: readonly Shape[];
}
