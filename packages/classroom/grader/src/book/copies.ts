// Copies come into a book, or leave it. They come ungraded: see `toGrade`.
import { mismatch } from '@nsi/core';
import type { Copy } from '../copy';
import type { Copies } from '../read/class';
import { nameKey } from '../read/names';
import { oneLine } from '../plain-text';
import { BOOK_LIMITS, nextId, updated, type Book, type BookCopy } from './book';
import { digestOfCopy } from './digest';
import { grouped } from './lookup';
import { keepLinks, withoutChoiceOf } from './owners';
import { badPupil, checkCount, checkName } from './refusals';
import { withoutResult } from './run';
import { checkSameWork } from './same-work';
import { seatAt, seatNamed } from './seats';

/** A book with more copies, and their names by what became of them. */
export interface Intake {
  readonly book: Book;
  readonly added: readonly string[];
  readonly replaced: readonly string[];
  readonly unchanged: readonly string[];
  /** Left out: the teacher had already replaced this very version. */
  readonly outdated: readonly string[];
}

const NOTHING = { added: [], replaced: [], unchanged: [], outdated: [] };

/** Reads what the teacher gave, and returns what puts it in a book: for one pupil, if she is named. */
export async function takeIn(given: Copies, pupil?: string): Promise<(book: Book) => Intake> {
  if (pupil !== undefined && given.count !== 1) {
    const expected = { fr: '1 copie', en: '1 copy' };
    throw mismatch('bad-options', { fr: pupil, en: pupil }, expected, given.count);
  }
  const copies: Copy[] = [];
  for await (const copy of given) copies.push(copy);
  return (book) =>
    pupil === undefined ? addCopies(book, copies, given) : addCopyFor(book, pupil, copies[0]);
}

/**
 * Adds a class's copies, or updates those that the book has by Moodle's number or by name.
 * A `loose` file's name says little, so it replaces nothing: a clash throws `bad-pupil`.
 * `loose` is true for all, or the number of those that come first.
 */
export function addCopies(
  book: Book,
  copies: readonly Copy[],
  options: { readonly loose?: boolean | number } = {},
): Intake {
  const looseCount = options.loose === true ? copies.length : Number(options.loose ?? 0);
  const arrivals = copies
    .map((copy, at) => ({ copy, digest: digestOfCopy(copy), loose: at < looseCount }))
    .sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1));
  const formers = formersOf(arrivals, book.copies);
  checkSameWork(
    book,
    [...formers].filter(([{ loose }]) => !loose).map(([{ copy }, former]) => [former.copy, copy]),
  );
  const names = { added: [], replaced: [], unchanged: [], outdated: [] } as Record<
    keyof typeof NOTHING,
    string[]
  >;
  let entries = book.copies;
  for (const arrival of arrivals) {
    const { copy, digest, loose } = arrival;
    const former = formers.get(arrival);
    if (loose && former?.digest !== digest) checkNoClash(book, copy);
    const fate = fateOf(digest, former);
    names[fate].push(oneLine(copy.name));
    if (!former) entries = [...entries, entryFor(copy, entries)];
    else if (fate !== 'outdated') {
      const { name, moodleId } = former.copy;
      const known = loose
        ? renamed(copy, name, moodleId)
        : renamed(copy, copy.name, copy.moodleId ?? moodleId);
      entries = updated(entries, former.id, (entry) => holding(entry, known));
    }
  }
  checkCount(entries.length, BOOK_LIMITS.copies, 'copies', 'copies');
  return { book: keepLinks(book, { ...book, copies: entries }), ...names };
}

/** Gives a copy to the pupil or group of that name, in place of any that she has. */
export function addCopyFor(book: Book, name: string, copy: Copy): Intake {
  const found = seatNamed(book, name);
  const seat = found?.seat;
  // One member's new copy is hers alone.
  if (seat?.entry && !(seat.pupil && seat.mates.length > 0)) {
    const { entry, label } = seat;
    const next = holding(entry, renamed(copy, entry.copy.name, entry.copy.moodleId));
    const isSame = next.digest === entry.digest;
    if (!isSame && !found?.isWhole) {
      throw badPupil(
        `Pour remplacer la copie de « ${label} », écrivez son nom en entier.`,
        `To replace the copy of "${label}", write the name in full.`,
      );
    }
    const replaced = [...new Set([...entry.replaced, entry.digest])].filter(
      (one) => one !== next.digest,
    );
    const copies = updated(book.copies, entry.id, () => ({ ...next, replaced }));
    const names = seat.mates.length > 0 ? seat.mates.map((mate) => mate.name) : [label];
    return { ...NOTHING, book: { ...book, copies }, [isSame ? 'unchanged' : 'replaced']: names };
  }
  checkCount(book.copies.length + 1, BOOK_LIMITS.copies, 'copies', 'copies');
  const entry = entryFor(renamed(copy, seat?.name ?? checkName(name), seat?.moodleId), book.copies);
  const pupils = updated(book.pupils, seat?.id, (pupil) => ({ ...pupil, copy: entry.id }));
  const added = [seat?.label ?? entry.copy.name];
  return { ...NOTHING, book: { ...book, pupils, copies: [...book.copies, entry] }, added };
}

/** Takes out the copy of a row, with the decisions on it; or the pupil, if she has none. */
export function removeCopy(book: Book, id: string): Book {
  const { entry, pupil } = seatAt(book, id);
  if (!entry) return { ...book, pupils: book.pupils.filter((other) => other !== pupil) };
  return {
    ...book,
    copies: book.copies.filter((other) => other !== entry),
    pupils: withoutChoiceOf(entry.id, book.pupils),
  };
}

interface Arrival {
  readonly copy: Copy;
  readonly digest: string;
}

const orderOf = ({ copy, digest }: Arrival): string =>
  JSON.stringify([copy.name, copy.moodleId, digest, Object.keys(copy.files)]);

/** Pairs each arrival with the one entry that it updates, by the surest sign first. */
function formersOf<One extends Arrival>(
  arrivals: One[],
  entries: readonly BookCopy[],
): Map<One, BookCopy> {
  const key = ({ copy }: Arrival): string => nameKey(copy.name) || copy.name;
  const signs: ((one: Arrival) => string)[] = [
    ({ copy }) => copy.moodleId ?? '',
    (one) => `${key(one)}/${one.digest}`,
    (one) => `${key(one)}/${Object.keys(one.copy.files).sort().join()}`,
    key,
  ];
  const formers = new Map<One, BookCopy>();
  for (const sign of signs) {
    const taken = new Set(formers.values());
    const old = grouped(
      entries.filter((entry) => !taken.has(entry)),
      sign,
    );
    for (const [value, come] of grouped(
      arrivals.filter((one) => !formers.has(one)),
      sign,
    )) {
      const there = old.get(value) ?? [];
      const isSure = sign === signs[1] || (come.length === 1 && there.length === 1);
      for (const [index, entry] of isSure ? there.slice(0, come.length).entries() : []) {
        const [a, b] = [entry.copy.moodleId, come[index].copy.moodleId];
        if (a === undefined || b === undefined || a === b) formers.set(come[index], entry);
      }
    }
  }
  return formers;
}

function fateOf(digest: string, former: BookCopy | undefined): keyof typeof NOTHING {
  if (!former) return 'added';
  if (former.digest === digest) return 'unchanged';
  return former.replaced.includes(digest) ? 'outdated' : 'replaced';
}

function checkNoClash(book: Book, { name, moodleId }: Copy): void {
  const isClash = ({ copy }: BookCopy): boolean =>
    copy.name === name ||
    (nameKey(name) !== '' && nameKey(copy.name) === nameKey(name)) ||
    (moodleId !== undefined && copy.moodleId === moodleId);
  if (!book.copies.some(isClash)) return;
  throw badPupil(
    `Le carnet a déjà une autre copie nommée « ${oneLine(name)} ». Dites de qui est celle-ci : --pupil "Nom Prénom".`,
    `The book already has another copy named "${oneLine(name)}". Say whose this one is: --pupil "Full Name".`,
    { name },
  );
}

function entryFor(copy: Copy, entries: readonly BookCopy[]): BookCopy {
  return {
    id: nextId('c', entries),
    copy,
    digest: digestOfCopy(copy),
    replaced: [],
    decisions: [],
  };
}

/** A copy that comes again is graded again, even unchanged. */
function holding(entry: BookCopy, copy: Copy): BookCopy {
  return { ...withoutResult(entry), copy, digest: digestOfCopy(copy) };
}

function renamed(copy: Copy, name: string, moodleId: string | undefined): Copy {
  const { moodleId: own, ...rest } = copy;
  if (own === moodleId) return { ...copy, name };
  return { ...rest, name, ...(moodleId !== undefined && { moodleId }) };
}
