// What the flags of `nsi book` do to a pupil, a group or the settings.
import { GameError, isGameError } from '@nsi/core';
import {
  acceptAll,
  assignCopy,
  bookReport,
  changeSettings,
  confirmCopies,
  decide,
  findPupil,
  leaveCopy,
  removeCopy,
  setClassList,
  takeBack,
  type Book,
  type Decision,
} from '@nsi/grader';
import { badFlag } from '../flags';
import type { Points } from './book-flags';

export interface EditFlags {
  readonly pupil?: string;
  readonly wholeGroup?: boolean;
  readonly mark?: number;
  readonly comment?: string;
  readonly task?: Points;
  readonly score?: Points;
  readonly reviewed?: boolean;
  /** True for every decision. */
  readonly clear?: true | readonly string[];
  readonly owner?: readonly string[];
  readonly remove?: boolean;
  readonly confirm?: boolean;
  readonly group?: readonly string[];
}

const OF_A_PUPIL = ['mark', 'comment', 'task', 'score', 'owner', 'remove', 'wholeGroup'] as const;

export function editsPupil(flags: EditFlags): boolean {
  return (
    flags.clear !== undefined ||
    flags.reviewed === true ||
    OF_A_PUPIL.some((key) => flags[key] !== undefined)
  );
}

export function checkEdits(flags: EditFlags): void {
  const key = flags.clear === true ? 'clear' : OF_A_PUPIL.find((one) => flags[one] !== undefined);
  if (flags.pupil !== undefined || key === undefined) return;
  const flag = key === 'wholeGroup' ? '--whole-group' : `--${key}`;
  throw new GameError('bad-options', {
    fr: `${flag} porte sur un élève : ajoutez --pupil "Nom Prénom".`,
    en: `${flag} is about a pupil: add --pupil "Full Name".`,
  });
}

/** `--confirm`, for one pupil or for all. */
export function confirmed(
  book: Book,
  { confirm, pupil }: Pick<EditFlags, 'confirm' | 'pupil'>,
): Book {
  if (!confirm) return book;
  if (pupil === undefined) return confirmCopies(book);
  const id = findPupil(book, pupil);
  const { problems } = bookReport(book);
  const about = problems.filter(({ row, copies }) => row === id || copies.includes(id));
  return confirmCopies(
    book,
    about.flatMap(({ row }) => row ?? []),
  );
}

/** Refuses the copies that may be some pupils': those of one row, or all. */
function unproposed(book: Book, id?: string): Book {
  return bookReport(book)
    .copies.filter((row) => row.state === 'unsure' && (id ?? row.id) === row.id)
    .reduce((last, row) => leaveCopy(last, row.id), book);
}

/** A group that she formed falls apart. From one of Moodle's, only the pupil named goes. */
function ungrouped(book: Book, id: string): Book {
  const rows = bookReport(book).copies;
  if (rows.some((row) => row.id === id && row.state === 'unsure')) return leaveCopy(book, id);
  const copy = rows.find((row) => row.id === id)?.copy ?? id;
  const undone = book.pupils.some((one) => one.copy === copy) ? assignCopy(book, id, []) : book;
  return bookReport(undone)
    .copies.filter(
      (row) => row.mates.length > 0 && row.copy === copy && [row.id, copy].includes(id),
    )
    .reduce((last, row) => leaveCopy(last, row.id), undone);
}

export function edit(given: Book, flags: EditFlags): Book {
  const { pupil, clear = [], group, owner } = flags;
  let book = confirmed(group ? grouped(given, group) : given, flags);
  if (pupil === undefined) {
    if (clear !== true) book = clear.reduce(clearSetting, book);
    return flags.reviewed ? acceptAll(book) : book;
  }

  const found = findPupil(book, pupil);
  const row = bookReport(book).copies.find(({ id }) => id === found);
  const id = flags.wholeGroup ? (row?.copy ?? found) : found;
  if (flags.remove && id === row?.id && row.mates.length > 0) {
    throw new GameError('bad-pupil', {
      fr: `Cette copie est aussi celle de ${row.mates.join(', ')} : pour la retirer, ajoutez --whole-group.`,
      en: `This copy is also that of ${row.mates.join(', ')}: to take it out, add --whole-group.`,
    });
  }
  if (flags.remove) return removeCopy(book, id);
  if (clear === true) book = takeBack(book, id);
  else book = clear.reduce((last, name) => clearDecision(last, id, name), book);
  book = decisionsIn(flags).reduce((last, decision) => decide(last, id, decision), book);
  if (flags.comment?.trim() === '') book = takeBack(book, id, { kind: 'comment' });
  return owner ? assignCopy(book, id, owner) : book;
}

/** What `--reviewed` does to a book that has just been graded. */
export function reviewed(book: Book, pupil?: string): Book {
  return edit(book, { pupil, reviewed: true });
}

function decisionsIn({ mark, comment, task = {}, score = {}, reviewed }: EditFlags): Decision[] {
  const each = (kind: 'task' | 'score', given: Points): Decision[] =>
    Object.entries(given).map(([name, points]) => ({ kind, name, points }));
  return [
    ...each('task', task),
    ...each('score', score),
    ...(mark === undefined ? [] : [{ kind: 'mark', points: mark } as const]),
    ...(comment === undefined ? [] : [{ kind: 'comment', text: comment } as const]),
    ...(reviewed ? [{ kind: 'reviewed' } as const] : []),
  ];
}

/** The group's copy is that of the first who has one. */
function grouped(book: Book, names: readonly string[]): Book {
  const rows = bookReport(book).copies;
  for (const name of names) {
    const id = knownAs(book, name);
    if (rows.some((row) => row.id === id && row.copy !== undefined))
      return assignCopy(book, id, names);
  }
  throw new GameError('bad-pupil', {
    fr: `Aucun de ces élèves n’a de copie : ${names.join(', ')}. Si elle porte un autre nom : --pupil "ce nom" --owner "${names.join(', ')}"`,
    en: `None of these pupils has a copy: ${names.join(', ')}. If it bears another name: --pupil "that name" --owner "${names.join(', ')}"`,
  });
}

/** Without a class list, a pupil who handed in nothing is not in the book yet. */
export function knownAs(book: Book, name: string): string {
  try {
    return findPupil(book, name);
  } catch (error) {
    if (isGameError(error) && !('labels' in error.details)) return '';
    throw error;
  }
}

const isCalled =
  (wanted: string) =>
  ({ name }: { name: string }): boolean =>
    name.localeCompare(wanted, 'fr', { sensitivity: 'base' }) === 0;

function clearDecision(book: Book, id: string, name: string): Book {
  if (name === 'mark' || name === 'comment' || name === 'reviewed')
    return takeBack(book, id, { kind: name });
  if (name === 'owner') return assignCopy(book, id, []);
  if (name === 'group') return ungrouped(book, id);
  if (name === 'proposals') return unproposed(book, id);
  if (book.exercise.tasks.some(isCalled(name))) return takeBack(book, id, { kind: 'task', name });
  if (book.settings.criteria.some(isCalled(name)))
    return takeBack(book, id, { kind: 'score', name });
  throw cannotClear(book, ['mark', 'comment', 'reviewed', 'group', 'owner', 'proposals'], name);
}

function clearSetting(book: Book, name: string): Book {
  if (name === 'roster') return setClassList(book, []);
  if (name === 'proposals') return unproposed(book);
  if (name === 'round') return changeSettings(book, { round: 0.01 });
  if (name === 'partial') return changeSettings(book, { partial: 0 });
  if (name === 'out-of') return changeSettings(book, { outOf: 20 });
  if (book.exercise.tasks.some(isCalled(name)))
    return changeSettings(book, { weights: { [name]: null } });
  if (book.settings.criteria.some(isCalled(name)))
    return changeSettings(book, { criteria: { [name]: null } });
  throw cannotClear(book, ['roster', 'proposals', 'round', 'partial', 'out-of'], name);
}

function cannotClear({ exercise, settings }: Book, words: string[], name: string): GameError {
  const names = [
    ...words,
    ...[...settings.criteria, ...exercise.tasks].map((one) => one.name),
  ].join(', ');
  return badFlag('--clear', `un nom parmi ${names}`, `one of ${names}`, name);
}
