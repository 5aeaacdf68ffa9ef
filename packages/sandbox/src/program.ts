import type { Value } from './value';
import { decode } from './wire';

/** What loading found in a copy. */
export interface Program {
  /** The wanted functions that it defines, by their wanted name. */
  readonly functions: ReadonlyMap<string, ProgramFunction>;
  /** Functions and methods named somewhat like a wanted function that is absent. */
  readonly lookalikes: readonly { wanted: string; name: string; file: string; line: number }[];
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
  /** Imports that neither the copy nor the sandbox has, such as numpy. Dummies stand for them. */
  readonly absentModules: readonly string[];
  /** Set when loading hung or crashed, so that top-level statements had to be skipped. */
  readonly partial: boolean;
}

/** One function of a copy. */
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
  readonly docstring: boolean;
  readonly annotations: boolean;
  readonly tests: boolean;
}

type Summary = Omit<Program, 'functions'> & { functions: (ProgramFunction & { id: string })[] };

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
      globals: found.globals.map((global) => ({ ...global, value: decode(global.value) })),
    },
  ]);
  return {
    functions: new Map(functions),
    lookalikes: summary.lookalikes.map((entry) => ({ ...entry })),
    defined: summary.defined.map(String),
    literals: summary.literals.map(decode),
    syntaxErrors: summary.syntaxErrors.map((entry) => ({ ...entry })),
    absentModules: summary.absentModules.map(String),
    partial,
  };
}
