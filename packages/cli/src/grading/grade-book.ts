import {
  createBook,
  grade,
  recordResult,
  resumeBook,
  toGrade,
  type Book,
  type BookOptions,
  type Exercise,
} from '@nsi/grader';
import type { Terminal } from '../terminal';
import { readBookIfAny, updateBook } from './book-file';
import { showProgress } from '../progress';

/** A pass is spent only when another command makes or edits the book meanwhile. */
const MAX_PASSES = 3;

export interface Grading {
  /** With none, the book lasts only as long as the command. */
  readonly path?: string;
  readonly exercise: Exercise;
  readonly options: BookOptions;
  readonly change: (book: Book) => Book;
  /** A change to make once the copies are graded. */
  readonly conclude?: (book: Book) => Book;
  readonly jobs?: number;
  readonly signal: AbortSignal;
}

/**
 * Makes a change to a book, new or not, and grades what that leaves to grade. Grading is long, so
 * the book is not locked meanwhile: the change is made again on the book as it then is.
 */
export async function gradeBook(grading: Grading, terminal: Terminal, pass = 1): Promise<Book> {
  const {
    path,
    exercise,
    options,
    change,
    conclude = (same: Book) => same,
    jobs,
    signal,
  } = grading;
  const stored = path === undefined ? undefined : await readBookIfAny(path);
  const start = await (stored
    ? resumeBook(stored, exercise, options)
    : createBook(exercise, options));
  const ready = change(start);
  const { copies, options: run } = toGrade(ready);
  const progress = showProgress(copies.length, terminal);
  const report = await grade(exercise, copies, {
    ...run,
    // Tallies cost calls, and only partial credit reads them, now or in a saved book.
    tally: path !== undefined || ready.settings.partial > 0,
    jobs,
    signal,
    onCopy: progress.advance,
  }).finally(progress.end);

  const finish = async (current: Book | undefined): Promise<Book> => {
    const book = change(current ? await resumeBook(current, exercise, options) : start);
    // Another command may have made the book first, with a seed of its own.
    if (JSON.stringify(book.run) !== JSON.stringify(start.run)) return book;
    return conclude(
      copies.reduce((last, copy, at) => recordResult(last, copy, report.copies[at]), book),
    );
  };
  const book = await (path === undefined ? finish(undefined) : updateBook(path, finish));
  if (pass === MAX_PASSES || toGrade(book).copies.length === 0) return book;
  return gradeBook({ ...grading, change: (same) => same }, terminal, pass + 1);
}
