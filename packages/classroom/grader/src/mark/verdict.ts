// All that marking decides about a copy, as data. write/feedback puts it into words.
import type { CallError, Guess, ProgramFunction, Prying } from '@nsi/sandbox';
import type { Copy } from '../copy';
import type { Task } from '../exercise/exercise';
import type { Finding, Marking } from '../exercise/marker';
import type { Wording } from '../wording';

interface Place {
  readonly file: string;
  readonly line: number;
}

/** What there may be to say of a copy, with the facts that go into each remark. */
export interface Remarks {
  /** The words of the exercise or of the reader. */
  said: { readonly text: Wording };
  noSource: object;
  tooLong: { readonly limit: number };
  cannotLoad: object;
  prying: Prying;
  partial: object;
  nothingFound: object;
  closeCall: object;
  syntax: Place & { readonly message: string };
  absentModules: { readonly names: readonly string[] };
  renamed: { readonly name: string };
  lookalike: Place & { readonly name: string };
  ambiguous: Place;
  nested: object;
  stopped: object;
  simulated: { readonly names: readonly string[] };
  signature: { readonly given: readonly string[]; readonly wanted: readonly string[] };
  undefinedName: { readonly name: string };
  guessed: { readonly names: readonly string[] };
  firstCallOnly: object;
  newerSyntax: Place;
  crash: { readonly error: CallError };
  /** It passes under another choice than the first. */
  otherFunction: Place & { readonly name: string };
  otherAnswers: { readonly answers: readonly (readonly [string, string])[] };
  reused: Place & { readonly name: string };
  /** It fails under every choice that was tried, but more could have been. */
  madeUp: Place & { readonly name: string; readonly how: Guess['kind'] };
  unprepared: object;
  missingFile: { readonly name: string };
  refused: { readonly type: string };
  unwritten: { readonly names: readonly string[] };
  later: { readonly names: readonly string[] };
  circular: { readonly names: readonly string[] };
}

export type Remark<Kind extends keyof Remarks = keyof Remarks> = {
  [K in Kind]: { readonly kind: K } & Remarks[K];
}[Kind];

export const said = (text: Wording): Remark => ({ kind: 'said', text });

/** A doubt is a note that sends the copy to review. */
export interface Note {
  readonly remark: Remark;
  readonly isDoubt: boolean;
  readonly task?: string;
}

export const doubt = (remark: Remark, task?: string): Note => ({ remark, isDoubt: true, task });
export const aside = (remark: Remark, task?: string): Note => ({ remark, isDoubt: false, task });

/** A finding, with what the grader's own markers add. */
export interface Ruling extends Finding {
  readonly notes?: readonly Note[];
  /** The globals that the failing case set, in place of whatever loading left. */
  readonly overridden?: readonly string[];
}

/** A marking, likewise. */
export interface Rulings extends Marking {
  readonly findings: ReadonlyMap<string, Ruling>;
  readonly remarks?: readonly Note[];
}

export interface TaskVerdict extends Ruling {
  readonly task: Task;
  readonly found?: ProgramFunction;
}

export interface CopyVerdict {
  readonly copy: Copy;
  /** None when the copy can have no mark. */
  readonly tasks?: readonly TaskVerdict[];
  readonly notes: readonly Note[];
}
