import { repr, type Outcome, type Value } from '@nsi/sandbox';
import type { Drawing } from '@nsi/turtle';
import type { Wording } from '../wording';

/** One call to try. A task may add fields of its own, for its judge and its mistakes. */
export interface Case {
  /** The arguments. */
  readonly args: readonly Value[];
  /** The right result. With a judge, one right result: it is only shown. */
  readonly expected?: Value;
  /** The arguments as the call must leave them. Without it, they must not change. */
  readonly after?: readonly Value[];
  /** Exceptions that the call must raise, by class name. With a judge, those that it may raise. */
  readonly raises?: readonly string[];
  /** Python run first. The globals and functions that it defines replace the pupil's. */
  readonly setup?: string;
  /** Python run last, with `resultat` and `fonction`. Its last expression goes to the judge. */
  readonly inspect?: string;
  /** A Python condition on `resultat` and the parameters, true of every right answer. */
  readonly check?: string;
  /** Feedback shows the smallest case that fails. By default, the length of the arguments. */
  readonly size?: number;
}

export function sizeOf({ size, args }: Case): number {
  return size ?? repr(args).length;
}

/** A case, and what came of it. */
export type Trial<C extends Case = Case> = C &
  Omit<Outcome, 'args'> & {
    /** The arguments as the call left them. */
    readonly argsAfter: readonly Value[];
  };

/** A judge's answer, when it has more to say than true or false. */
export interface Verdict {
  readonly passed: boolean;
  /** Why the teacher should look at this copy. */
  readonly review?: Wording;
  readonly message?: Wording;
  readonly expected?: Wording;
  readonly got?: Wording;
  /** A Python condition in place of the case's. It may use `precedent`, the result of `before`. */
  readonly check?: string;
  /** An earlier case that the pupil's assertion runs first. */
  readonly before?: Case;
  /** The whole assertion, for what a condition cannot say. */
  readonly assertion?: string;
  readonly drawing?: Drawing;
}

/** A fault that has a name. */
export interface Mistake<C extends Case = Case> {
  readonly id: string;
  readonly name: Wording;
  /** Whether it explains this failure. The first mistake that explains them all is named. */
  when(trial: Trial<C>): boolean;
}
