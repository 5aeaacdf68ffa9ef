import type { CopyReport, Report } from '../report';
import type { Book, BookSettings, KeptDecision } from './book';
import { decisionsAt, isSettled } from './decisions';
import { marksOf, type BookTask, type Marks } from './marks';
import { seatingOf, type Seat } from './seats';
import { weightsIn } from './settings';
import { BOOK_WORDS } from './words';

export type { BookTask };

/** The whole class with the teacher's decisions applied. Every writer takes it as a `Report`. */
export interface BookReport extends Report {
  /** Here `weights` has every task. */
  readonly settings: BookSettings;
  /** One for each pupil: in the class list's order, then by surname. */
  readonly copies: readonly BookRow[];
  /** The names that the teacher has to settle. */
  readonly problems: readonly NameProblem[];
}

/** One pupil. `mark` is final, and null while there is no copy or something is `toDo`. */
export interface BookRow extends Omit<CopyReport, 'tasks'>, Marks {
  /** What `decide` takes. */
  readonly id: string;
  /** Her name, with what tells her from a homonym. */
  readonly label: string;
  /** Whether she is on the class list. */
  readonly listed: boolean;
  /** `unsure` when a copy may be hers, `waiting` when hers has yet to be graded. */
  readonly state: 'graded' | 'waiting' | 'absent' | 'unsure';
  /** The id of her copy in the book, which a group shares. */
  readonly copy?: string;
  /** The others whose copy it is. */
  readonly mates: readonly string[];
  readonly comment?: string;
  /** Each is `changed` if the copy is no longer the one that it was taken on. */
  readonly decisions: readonly (KeptDecision & { readonly changed: boolean })[];
}

/** A name that was not matched, and never guessed. */
export interface NameProblem {
  readonly kind: 'proposed' | 'unlisted' | 'ambiguous' | 'unused';
  /** The id of the row, if there is one. */
  readonly row?: string;
  /** The ids of the copies in question. */
  readonly copies: readonly string[];
  readonly message: string;
}

/** Works out every mark. Nothing is graded. */
export function bookReport(book: Book): BookReport {
  const { exercise, run, settings } = book;
  const words = BOOK_WORDS[run.locale];
  const { seats, unused, labelOf } = seatingOf(book);
  const hasList = book.pupils.some(({ listed }) => listed);
  const candidates = (seat: Seat): string => seat.candidates.map(labelOf).join(', ');
  const offered = new Set(seats.map(({ proposed }) => proposed?.id));
  const problems = seats.flatMap((seat): NameProblem[] => {
    const { id: row, pupil, entry, proposed } = seat;
    const label = pupil?.hint === undefined ? seat.label : `${seat.label}, ${pupil.hint}`;
    if (proposed) {
      const message = words.proposed(label, labelOf(proposed));
      return [{ kind: 'proposed', row, copies: [proposed.id], message }];
    }
    if (seat.candidates.length > 0) {
      const message = words.ambiguous(label, candidates(seat));
      return [{ kind: 'ambiguous', row, copies: seat.candidates.map(({ id }) => id), message }];
    }
    if (!hasList || pupil?.listed || offered.has(row)) return [];
    const copies = entry ? [entry.id] : [];
    return [{ kind: 'unlisted', row, copies, message: words.unlisted(label) }];
  });
  for (const entry of unused) {
    problems.push({ kind: 'unused', copies: [entry.id], message: words.unused(labelOf(entry)) });
  }
  return {
    format: 1,
    exercise: exercise.id,
    title: exercise.title,
    locale: run.locale,
    seed: run.seed,
    notJudged: exercise.notJudged,
    settings: { ...settings, weights: weightsIn(book) },
    copies: seats.map((seat) => rowOf(book, seat, candidates(seat))),
    problems,
  };
}

function rowOf(book: Book, seat: Seat, candidates: string): BookRow {
  const words = BOOK_WORDS[book.run.locale];
  const { id, name, label, moodleId, pupil, entry } = seat;
  const decisions = decisionsAt(seat).map((one) => ({
    ...one,
    changed: one.on !== (entry?.digest ?? null),
  }));
  const changed = decisions
    .filter((one) => one.changed)
    .map((one) => ('name' in one ? one.name : words.decision[one.kind]));
  const comment = decisions.find((one) => one.kind === 'comment')?.text;
  const state = stateOf(seat);
  const { mark, autoMark, ...marks } = marksOf(book, entry?.result, decisions);
  return {
    id,
    name,
    label,
    ...(moodleId !== undefined && { moodleId }),
    listed: pupil?.listed ?? false,
    state,
    ...(entry && { copy: entry.id }),
    mates: seat.mates.map((mate) => mate.name),
    mark,
    autoMark,
    outOf: book.settings.outOf,
    review:
      changed.length > 0 || (!isSettled(seat) && (entry?.result?.review ?? state === 'unsure')),
    notes: [
      ...(changed.length > 0 ? [words.changed(changed.join(', '))] : []),
      ...(state === 'unsure' ? [words.unsure(candidates)] : []),
      ...(state === 'waiting' ? [words.waiting] : []),
      ...(entry?.result?.notes ?? []),
    ],
    ...marks,
    ...(comment ? { comment } : {}),
    decisions,
  };
}

function stateOf({ entry, candidates }: Seat): BookRow['state'] {
  if (entry) return entry.result ? 'graded' : 'waiting';
  return candidates.length > 0 ? 'unsure' : 'absent';
}
