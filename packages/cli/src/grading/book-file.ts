import { existsSync, realpathSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { GameError, isGameError } from '@nsi/core';
import { parseBook, stringifyBook, type Book } from '@nsi/grader';
import { lock } from 'proper-lockfile';
import { fileError, quoted, readText, writeFile } from '../files';

/** A lock this old was left by a command that was killed. */
const STALE_SECONDS = 20;
const WAIT_SECONDS = 60;

export async function readBook(path: string): Promise<Book> {
  const text = await readText(path);
  try {
    return parseBook(text);
  } catch (error) {
    if (!isGameError(error)) throw error;
    const name = quoted(path);
    throw new GameError(error.code, {
      fr: `${error.text.fr} ${name} n’a pas été modifié.`,
      en: `${error.text.en} ${name} was left as it is.`,
    });
  }
}

/** Finds out before the grading whether a new book can be written there. */
export async function checkBookPath(path: string): Promise<void> {
  if (path === '' || !existsSync(dirname(path))) throw fileError(path, { code: 'ENOENT' });
  await access(dirname(path), constants.W_OK).catch((error: unknown) => {
    throw fileError(path, error);
  });
}

export async function readBookIfAny(path: string): Promise<Book | undefined> {
  return existsSync(path) ? readBook(path) : undefined;
}

/**
 * Changes the book as it is on disk at this moment, while no other command can. It is written
 * whole, and not at all if `change` throws or changes nothing.
 */
export async function updateBook(
  path: string,
  change: (book: Book | undefined) => Book | Promise<Book>,
): Promise<Book> {
  const real = existsSync(path) ? realpathSync(path) : resolve(path);
  const hold = { isLost: false };
  const release = await lock(real, {
    realpath: false,
    // Hidden, so that it is never taken for a copy.
    lockfilePath: join(dirname(real), `.${basename(real)}.lock`),
    stale: STALE_SECONDS * 1000,
    retries: { retries: WAIT_SECONDS * 10, factor: 1, minTimeout: 100 },
    onCompromised: () => (hold.isLost = true),
  }).catch((error: unknown) => {
    throw (error as NodeJS.ErrnoException).code === 'ELOCKED' ? busy(path) : fileError(path, error);
  });
  try {
    const before = await readBookIfAny(path);
    const after = await change(before);
    const text = stringifyBook(after);
    if (hold.isLost) throw busy(path);
    if (!before || text !== stringifyBook(before)) await writeFile(path, text);
    return after;
  } finally {
    if (!hold.isLost) await release();
  }
}

function busy(path: string): GameError {
  const name = quoted(path);
  return new GameError('bad-file', {
    fr: `Une autre commande écrit dans le carnet ${name}. Rien n’a été modifié : recommencez.`,
    en: `Another command is writing to the book ${name}. Nothing was changed: try again.`,
  });
}
