// What runtime/_checks finds when it plays the checks.
import type { CallError } from '@nsi/sandbox';
import type { Shape } from '@nsi/turtle';

export interface Failure {
  readonly flaw:
    | 'result'
    | 'arguments'
    | 'shared'
    | 'output'
    | 'file'
    | 'picture'
    | 'raises'
    | 'error'
    | 'assert'
    | 'unusable'
    | 'pretends'
    | 'forbidden'
    | 'iterative';
  readonly call: string;
  readonly expected: string;
  readonly got: string;
  /** In the teacher's file. */
  readonly line: number;
  /** Tests that may show it again, the best first. */
  readonly tests: readonly string[];
  /** The `assert` that was not met, and her own words after its comma. */
  readonly condition?: string;
  readonly message?: string;
  readonly output?: string;
  /** What the pupil's code raised. `lines` has the teacher's lines that it went through. */
  readonly error?: CallError & { readonly lines?: readonly number[] };
  /** What the check raised, on an answer that it could not use. */
  readonly cause?: CallError;
  readonly shapes?: readonly Shape[];
  readonly file?: string;
  readonly isDestroyed?: boolean;
  readonly isReturned?: boolean;
  /** The last function or method called, and all that had been so far. */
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

export type Doubt =
  'changed' | 'unreached' | 'trace' | 'rounding' | 'seeded' | 'recursion' | 'shallow';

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
  /** Why the verdict, a pass or a failure, is in doubt. Each has a name, a line or nothing. */
  readonly doubts?: Partial<Record<Doubt, string>>;
  readonly altered: readonly string[];
  readonly simulated: readonly string[];
  readonly shapes: readonly Shape[];
}
