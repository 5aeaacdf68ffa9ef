// All that marking decides about a copy, as data. feedback/ puts it into words.
import type { Call, CallError, Guess, ProgramFunction } from '@nsi/sandbox';
import type { Copy } from '../copy';
import type { Task } from '../exercise/exercise';
import type { Finding } from '../exercise/marker';
import type { Wording } from '../wording';
import type { Failure } from '../markers/cases/failure';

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

/** A marker's finding, with what only the grader itself can add. */
export interface Ruling extends Finding {
  readonly failure?: Failure;
  readonly notes?: readonly Note[];
  /** Set when it fails because the stand-ins named in `helpers` did all its work. */
  readonly isBorrowed?: boolean;
}

/** A `Marking`, likewise. */
export interface Rulings {
  readonly rulings: ReadonlyMap<string, Ruling>;
  readonly notes: readonly Note[];
  readonly problem?: Remark;
  /** A call whose `setup` or `helpers` raised. */
  readonly unprepared?: Call;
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
