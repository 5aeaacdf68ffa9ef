// The results that a book keeps.
import type { Copy } from '../copy';
import type { GradeOptions } from '../mark/options';
import type { CopyReport } from '../report';
import type { Book, BookCopy } from './book';
import { digestOf, digestOfCopy } from './digest';

/** What to pass to `grade`: the copies that have no result yet, and the book's options. */
export function toGrade(book: Book): { copies: Copy[]; options: GradeOptions } {
  const { locale, seed, stage, tasks } = book.run;
  return {
    copies: book.copies.flatMap(({ copy, result }) => (result ? [] : copy)),
    options: { locale, seed, stage, tasks, tally: true },
  };
}

/** Keeps what `grade` found of one of those copies, unless it has been replaced meanwhile. */
export function recordResult(book: Book, copy: Copy, result: CopyReport): Book {
  const digest = digestOfCopy(copy);
  const isIt = (entry: BookCopy): boolean =>
    entry.digest === digest && digestOf(entry.copy) === digestOf(copy);
  return { ...book, copies: book.copies.map((one) => (isIt(one) ? { ...one, result } : one)) };
}

/** Leaves every copy to be graded again. The decisions stay. */
export function clearResults(book: Book): Book {
  return { ...book, copies: book.copies.map(withoutResult) };
}

export function withoutResult(entry: BookCopy): BookCopy {
  const { result, ...rest } = entry;
  return result ? rest : entry;
}

/** A seed for a platform that takes a copy many times: an edited copy meets other cases. */
export function seedOfCopy(copy: Copy): string {
  return `c${digestOfCopy(copy).slice(0, 20)}`;
}
