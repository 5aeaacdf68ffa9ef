// What a gradebook holds. It is saved as it stands, so every field here is part of its format.
import type { Locale } from '@nsi/core';
import type { Copy } from '../copy';
import type { PythonSource } from '../exercise/exercise';
import type { CopyReport } from '../report';

/** A class's work on one exercise: plain JSON, never changed in place. */
export interface Book {
  readonly kind: 'nsi-book';
  readonly format: 2;
  readonly exercise: BookExercise;
  readonly run: BookRun;
  readonly settings: BookSettings;
  /** Those of the class list come first, in its order. */
  readonly pupils: readonly BookPupil[];
  /** The rows of the last Moodle worksheet. Their `group` is their team. */
  readonly participants?: readonly ListedPupil[];
  readonly copies: readonly BookCopy[];
}

/** Enough of the exercise to work out the marks without it. */
export interface BookExercise {
  readonly id: string;
  readonly title: string;
  readonly notJudged: readonly string[];
  /** Those that are due, with the exercise's own weights. */
  readonly tasks: readonly Weight[];
  /** What the pupils were given, which makes no two copies alike. */
  readonly starter: string;
  /** A teacher's Python exercise, whole. */
  readonly source?: PythonSource;
  /** The digest of an exercise that the book cannot hold, such as a JavaScript file. */
  readonly edition?: string;
}

/** How the copies are graded, which is fixed when the book is made. */
export interface BookRun {
  readonly locale: Locale;
  readonly seed: number | string;
  readonly stage: number;
  readonly tasks?: readonly string[];
  /** The names that the class's handout gives to the exercise's functions. */
  readonly rename?: Readonly<Record<string, string>>;
}

/** What a task or a criterion is worth. */
export interface Weight {
  readonly name: string;
  readonly points: number;
}

/** How verdicts become marks. Changing it needs no grading. */
export interface BookSettings {
  /** The tasks whose weight is not the exercise's. */
  readonly weights: readonly Weight[];
  /** What the teacher marks herself, such as an oral. */
  readonly criteria: readonly Weight[];
  readonly outOf: number;
  /** Marks go to the nearest multiple of this: 0.01, 0.25, 0.5 or 1. */
  readonly round: number;
  /** The most that a failed function can earn, in percent of its points. */
  readonly partial: number;
}

/** A pupil, as a class list or a worksheet gives her. */
export interface ListedPupil {
  readonly name: string;
  readonly moodleId?: string;
  readonly group?: string;
  /** The other cells of her row, which tell her from a homonym. */
  readonly details?: readonly string[];
}

/** A pupil who is known apart from any copy. */
export interface BookPupil extends Omit<ListedPupil, 'details'> {
  readonly id: string;
  /** Whether she is on the class list. */
  readonly listed: boolean;
  /** The id of the copy that the teacher gave her, whatever their names. */
  readonly copy?: string;
  /** The ids of the copies that the teacher said are not hers. */
  readonly refused?: readonly string[];
  /** Her team in Moodle, whose copy is hers. A list's `group` only proposes one. */
  readonly team?: string;
  /** The digests of her row's other cells, and the cell that her homonyms do not have. */
  readonly traits?: readonly string[];
  readonly hint?: string;
  readonly decisions: readonly KeptDecision[];
}

/** A copy, with what was found and decided about it. */
export interface BookCopy {
  readonly id: string;
  readonly copy: Copy;
  /** Of its files: it changes when they do. */
  readonly digest: string;
  /** The digests of the versions that the teacher replaced, which a class's zip cannot bring back. */
  readonly replaced: readonly string[];
  /** Absent until the copy is graded. */
  readonly result?: CopyReport;
  /** They hold for every pupil whose copy it is, unless she has her own. */
  readonly decisions: readonly KeptDecision[];
}

/** The teacher's word on a task, a criterion (`score`), the whole mark, or a doubt. */
export type Decision =
  | { readonly kind: 'task' | 'score'; readonly name: string; readonly points: number }
  | { readonly kind: 'mark'; readonly points: number }
  | { readonly kind: 'comment'; readonly text: string }
  | { readonly kind: 'reviewed' };

/** A decision, and what it was taken on. */
export type KeptDecision = Decision & {
  /** What the points were out of: they keep their share when a weight or the scale changes. */
  readonly outOf?: number;
  /** The digest of the pupil's copy, or null if she had none. */
  readonly on: string | null;
  /** For a review: the digests of the grader's notes at the time. Another Run may bring more. */
  readonly doubts?: readonly string[];
};

export const BOOK_LIMITS = {
  megabytes: 200,
  copies: 2000,
  pupils: 2000,
  criteria: 50,
  points: 1000,
  name: 200,
  comment: 20_000,
};

export const ROUNDINGS = [0.01, 0.25, 0.5, 1];

/** An id that none of `taken` has. */
export function nextId(prefix: 'c' | 'p', taken: readonly { readonly id: string }[]): string {
  const last = taken.reduce((most, { id }) => Math.max(most, Number(id.slice(1))), 0);
  return `${prefix}${last + 1}`;
}

/** The list, with a change made to the item of that id. */
export function updated<Item extends { readonly id: string }>(
  items: readonly Item[],
  id: string | undefined,
  change: (item: Item) => Item,
): Item[] {
  return items.map((item) => (item.id === id ? change(item) : item));
}
