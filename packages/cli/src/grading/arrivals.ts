import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { mismatch } from '@nsi/core';
import { addCopies, addCopyFor, readCopies, type Book, type Copy, type Intake } from '@nsi/grader';

interface Rules {
  readonly pupil?: string;
  readonly single?: boolean;
  readonly except: readonly string[];
}

/** Reads the copies now, and returns what puts them into a book: the last intake has them all. */
export async function readArrivals(
  paths: readonly string[],
  { pupil, single = pupil !== undefined, except }: Rules,
): Promise<(book: Book) => Intake[]> {
  const read = async (some: readonly string[]): Promise<Copy[]> => {
    const copies: Copy[] = [];
    if (some.length === 0) return copies;
    for await (const copy of await readCopies(some, { single, except })) copies.push(copy);
    return copies;
  };
  if (pupil !== undefined) {
    const copies = await read(paths);
    if (copies.length === 1) return (book) => [addCopyFor(book, pupil, copies[0])];
    const expected = { fr: '1 copie', en: '1 copy' };
    throw mismatch('bad-options', { fr: '--pupil', en: '--pupil' }, expected, copies.length);
  }
  // A shell's `*` names the book and the worksheet too.
  const wanted = paths.filter((path) => !except.some((other) => resolve(other) === resolve(path)));
  const given = wanted.length > 0 ? wanted : paths;
  const isLoose = (path: string): boolean =>
    single ||
    (!/\.zip$/i.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile() === true);
  const classes = await read(given.filter((path) => !isLoose(path)));
  const files = await read(given.filter(isLoose));
  return (book) => {
    const first = addCopies(book, classes);
    return [first, addCopies(first.book, files, { loose: true })];
  };
}
