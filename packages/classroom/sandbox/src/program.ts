import type { Value } from './value';
import { decode } from './wire';

/** What loading found in a copy. */
export interface Program {
  /** The wanted functions that it defines, by their wanted name. */
  readonly functions: ReadonlyMap<string, ProgramFunction>;
  /** Methods that have the name of a wanted function that is absent. */
  readonly lookalikes: readonly { wanted: string; name: string; file: string; line: number }[];
  /**
   * Other functions that might answer to a wanted name, the likeliest first: its versions in other
   * files or, if it is not written, those that no name claims. `optional` parameters have a default.
   */
  readonly candidates: readonly {
    wanted: string;
    name: string;
    file: string;
    line: number;
    parameters: readonly string[];
    optional: number;
  }[];
  /** The name of every function that is more than a stub. */
  readonly defined: readonly string[];
  /** Its integers, short strings, booleans and None, except those that it only prints. */
  readonly literals: readonly Value[];
  readonly syntaxErrors: readonly {
    file: string;
    line: number;
    message: string;
    function?: string;
  }[];
  /** In each file, the first line that only Python 3.14 accepts. */
  readonly newerSyntax: readonly { file: string; line: number }[];
  /** Imports that neither the copy nor the sandbox has, such as numpy. Dummies stand for them. */
  readonly absentModules: readonly string[];
  /** Set when loading hung or crashed, so that top-level statements had to be skipped. */
  readonly partial: boolean;
}

/** One function of a copy. It is a class for a name such as `Pile`, a method for `Pile.vider`. */
export interface ProgramFunction {
  /** As the pupil spelt it. */
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly stub: boolean;
  readonly syntaxError?: { readonly line: number; readonly message: string };
  /** Defined inside another function. */
  readonly nested: boolean;
  /** The copy holds another version that could be the one meant. */
  readonly ambiguous: boolean;
  readonly parameters: readonly string[];
  readonly unusedParameters: readonly string[];
  /** The wanted functions that it calls, itself or through the pupil's own helpers. */
  readonly calls: readonly string[];
  /** The global variables that it uses likewise: their value after loading, and first constant. */
  readonly globals: readonly { name: string; value: Value; initial?: string }[];
  /** What the loader made up, among all that it uses. */
  readonly guesses: readonly Guess[];
  readonly docstring: boolean;
  readonly annotations: boolean;
  readonly tests: boolean;
}

/** Something that may have gone otherwise on the pupil's machine, at this line. */
export type Guess = { readonly file: string; readonly line: number } & (
  | { readonly kind: 'asks'; readonly question: string }
  | {
      readonly kind: 'answer';
      readonly name: string;
      readonly question: string;
      readonly isNumber: boolean;
    }
  | { readonly kind: 'reused' | 'cut'; readonly name: string }
  | { readonly kind: 'imitated' | 'file'; readonly name: string; readonly what: string }
);

/** Another way to load a program. */
export interface Choices {
  /** What to type, by question. */
  readonly answers?: readonly (readonly [question: string, answer: string])[];
  /** The function that answers to a wanted name, by the line of its `def`. */
  readonly functions?: readonly (readonly [wanted: string, { file: string; line: number }])[];
  /** Top-level statements that get 5,000,000 steps. */
  readonly finish?: readonly { file: string; line: number }[];
  /** The names that are reused from this statement on keep their earlier value. */
  readonly before?: { readonly file: string; readonly line: number };
}

type Summary = Omit<Program, 'functions'> & {
  functions: (ProgramFunction & { id: string })[];
};

/** Reads what python/_runtime/summary.py wrote. */
export function programOf(reply: unknown, partial: boolean): Program {
  const summary = reply as Summary;
  const functions = summary.functions.map(({ id, ...found }): [string, ProgramFunction] => [
    id,
    {
      ...found,
      parameters: found.parameters.map(String),
      unusedParameters: found.unusedParameters.map(String),
      calls: found.calls.map(String),
      guesses: found.guesses.map((guess) => ({ ...guess })),
      globals: found.globals.map((global) => ({ ...global, value: decode(global.value) })),
    },
  ]);
  return {
    functions: new Map(functions),
    lookalikes: summary.lookalikes.map((entry) => ({ ...entry })),
    candidates: summary.candidates.map((entry) => ({
      ...entry,
      parameters: entry.parameters.map(String),
    })),
    newerSyntax: summary.newerSyntax.map((entry) => ({ ...entry })),
    defined: summary.defined.map(String),
    literals: summary.literals.map(decode),
    syntaxErrors: summary.syntaxErrors.map((entry) => ({ ...entry })),
    absentModules: summary.absentModules.map(String),
    partial,
  };
}
