// What runtime/_checks makes of a teacher's file. All of it is plain data.
import type { PythonSource } from '../../exercise/exercise';
import type { Remark } from './remarks';
import type { Rule } from './rules';

/** A teacher's file, understood. It is JSON, whose other fields only this version can read. */
export interface PythonUnderstanding {
  /** What the starter is called: never `corrige`. */
  readonly stem: string;
  readonly title: string;
  readonly statement: string;
  /** Her subject, if she has one. */
  readonly starter?: string;
  /** In the order of the exercise's. */
  readonly tasks: readonly { readonly statement: string }[];
  /** Absent from what pupils may see. */
  readonly source?: PythonSource;
  /** The modules and data that pupils are given, in base64. */
  readonly attached: Readonly<Record<string, string>>;
}

export interface Understanding extends PythonUnderstanding {
  readonly id: string;
  readonly given: string;
  readonly tasks: readonly PythonTask[];
  readonly notebook?: string;
  readonly sheets: readonly Sheet[];
  readonly plan: Plan;
  readonly publicPlan: Plan;
  /** Her solution as a pupil would hand it in, with no test. */
  readonly copy: string;
  readonly problems: readonly Remark[];
  readonly warnings: readonly Remark[];
}

/** One of her files, among those that are laid end to end. */
export interface Sheet {
  readonly path: string;
  /** The number that its first line has. */
  readonly from: number;
  /** In a notebook, the line on which each code cell starts. */
  readonly starts: readonly number[];
}

export interface PythonTask {
  /** As her file has it. `Plan.aliases` may give it another name. */
  readonly id: string;
  readonly points: number;
  readonly stage: number;
  /** No check can prove anything of it. */
  readonly byHand: boolean;
  readonly signature: string;
  readonly statement: string;
  readonly example: string;
  readonly stub: string;
  /** Null for a class or a whole program. */
  readonly parameters: readonly string[] | null;
  /** The other tasks that her version may call. */
  readonly uses: readonly string[];
}

export type Judge = 'asserts' | 'calls' | 'examples';

/** The part of plan.py's `Plan` that is read on this side. */
export interface Plan {
  readonly main: string;
  readonly program: string;
  readonly steps: readonly {
    readonly kind: 'statement' | 'test' | 'doctest';
    readonly judge: Judge | null;
    readonly line: number;
    readonly name: string;
    readonly source: string;
    readonly always: boolean;
    readonly needs: readonly number[];
  }[];
  readonly parts: Readonly<Record<string, string | null>>;
  readonly variables: readonly string[];
  readonly classes: readonly string[];
  readonly helpers: readonly string[];
  readonly families: Readonly<Record<string, string>>;
  readonly given: readonly string[];
  readonly checks: Readonly<Record<string, readonly number[]>>;
  readonly habits: Readonly<Record<string, Habits | undefined>>;
  readonly rules: Readonly<Record<string, Rule | undefined>>;
  /** The name that each renamed task now has. */
  readonly aliases: Readonly<Record<string, string>>;
}

interface Habits {
  readonly returns: boolean;
  readonly draws: boolean;
  readonly parameters: readonly string[];
}
