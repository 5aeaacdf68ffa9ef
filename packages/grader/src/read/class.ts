import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { GameError, mismatch, type Text } from '@nsi/core';
import type { Copy } from '../copy';
import { cannotRead, causes } from './causes';
import { readContents } from './contents';
import { listFolder, realPaths } from '../node/disk';
import { LIMITS } from './limits';
import { parseMoodleName } from './moodle';
import { NOTES } from './notes';
import { byPupil, splitClass, submissionOf, type Submission } from './submission';
import { isZip, listZip } from './zip';

/** How `readCopies` takes its paths. */
export interface ReadOptions {
  /** Takes each folder or zip as one copy, and the plain files together as one more. */
  readonly single?: boolean;
  /** Files that are no copies, and folders whose reports are none. */
  readonly except?: readonly string[];
}

/** The copies of a class. Each is read only when its turn comes. */
export interface Copies extends AsyncIterable<Copy> {
  readonly count: number;
}

/**
 * Finds the copies in files, folders and zips. Rejects with `bad-file` if a path is absent,
 * damaged, too big or without a copy. A fault within one copy is that copy's `problem`.
 */
export async function readCopies(
  paths: string | readonly string[],
  { single = false, except = [] }: ReadOptions = {},
): Promise<Copies> {
  const given = [paths].flat();
  if (given.length === 0 || given.some((path) => typeof path !== 'string' || path === '')) {
    const expected = { fr: 'des chemins de fichiers', en: 'paths of files' };
    throw mismatch('bad-file', { fr: 'Copies', en: 'Copies' }, expected, paths);
  }
  const rules = { single, except: await realPaths(except), seen: new Set<string>() };
  const [loose, packed]: Submission[][] = [[], []];
  for (const path of given) {
    try {
      const found = await find(path, rules);
      if (Array.isArray(found)) packed.push(...found);
      else loose.push(found);
      if (loose.length + packed.length > LIMITS.copies) throw causes.tooManyCopies();
    } catch (error) {
      throw new GameError('bad-file', cannotRead(path, error), { path });
    }
  }
  const submissions = [...(single ? together(loose) : byPupil(loose)), ...packed];
  if (submissions.length === 0) {
    throw new GameError('bad-file', cannotRead(given[0], causes.noCopy()), { path: given[0] });
  }
  return {
    count: submissions.length,
    async *[Symbol.asyncIterator]() {
      for (const submission of submissions) yield await readCopy(submission, submissions);
    },
  };
}

/** The copies in a folder or zip, or the one that a plain file is. */
async function find(
  path: string,
  { single, except, seen }: { single: boolean; except: Set<string>; seen: Set<string> },
): Promise<Submission[] | Submission> {
  const [stats, real] = [await stat(path), await realpath(path)];
  // A shell's `*` names the worksheet and the output folder along with the copies.
  if (seen.has(real) || (stats.isFile() && except.has(real))) return [];
  seen.add(real);
  if (!stats.isFile() && !stats.isDirectory()) throw causes.special();
  const name = basename(resolve(path)).normalize();
  const parent = `${basename(dirname(resolve(path)))}/`;
  const isOneCopy = single || parseMoodleName(name) !== undefined;

  if (stats.isFile() && (isOneCopy || !isZip(name))) {
    const copy = submissionOf({ name, size: stats.size, read: () => readFile(real) }, parent);
    return single && isZip(name) ? [copy] : copy;
  }
  if (stats.size > LIMITS.classZip) throw causes.tooBig(LIMITS.classZip);
  const entries = stats.isFile()
    ? await listZip(real)
    : await listFolder(real, { except, followsLinks: !isOneCopy });
  if (entries.length === 0 && except.has(real)) return [];
  if (isOneCopy) return [submissionOf({ name, entries }, parent)];
  const copies = splitClass(entries, `${name}/`);
  if (copies.length === 0) throw causes.noCopy();
  return copies;
}

function together(files: readonly Submission[]): Submission[] {
  const entries = files.flatMap((file) => file.entries);
  return files.slice(0, 1).map((first) => ({ ...first, entries }));
}

async function readCopy(submission: Submission, all: readonly Submission[]): Promise<Copy> {
  const { name, moodleId, entries } = submission;
  const contents = await readContents(name, entries);
  if (moodleId !== undefined) return { name, moodleId, ...contents };
  const others = all.filter((other) => other !== submission);
  const doubts = doubtsAbout(submission, contents.files, others);
  if (doubts.length === 0) return { name, ...contents };
  return { name, ...contents, notes: [...doubts, ...(contents.notes ?? [])], review: true };
}

/** Signs that one pupil's work has been taken for two copies. */
function doubtsAbout(own: Submission, files: Copy['files'], others: readonly Submission[]): Text[] {
  const doubts = others.some(({ name }) => name === own.name) ? [NOTES.homonym(own.origin)] : [];
  const sources = Object.values(files);
  if (sources.length !== 1) return doubts;
  const imported = new Set(sources[0].match(/(?<=^(?:from|import) )[\p{L}\d_]+/gmu));
  const needed = others.find(({ name }) => name !== own.name && imported.has(name));
  return needed ? [...doubts, NOTES.importsCopy(needed.name)] : doubts;
}
