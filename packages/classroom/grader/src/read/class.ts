import { GameError, type Text } from '@nsi/core';
import type { Copy } from '../copy';
import { cannotRead, causes } from './causes';
import { readContents } from './contents';
import { isFolder, type Folder, type StoredFile, type Submission } from './entry';
import { LIMITS } from './limits';
import { areModules, type Asked } from './modules';
import { parseMoodleName } from './moodle';
import { NOTES } from './notes';
import { isNamedAfter, signedName, signersOf } from './signature';
import { splitClass, splitFiles, submissionOf } from './submission';
import { isZip, listZip } from './zip';
import { importsIn } from '../python/syntax';

/** The copies of a class. Each is read only when its turn comes. */
export interface Copies extends AsyncIterable<Copy> {
  readonly count: number;
  /** How many of them, the first, were given alone and not within a class's zip or folder. */
  readonly loose: number;
}

/** A file or folder that the teacher gave. */
export interface Source {
  /** As she would name it. */
  readonly path: string;
  /** The folder that it is in, with a slash. */
  readonly parent: string;
  /** Null when it turns out to be none of the class's. */
  readonly open: () => Promise<StoredFile | Folder | null>;
}

/** Whether a folder or zip is one pupil's, and not a whole class's. */
export function isOneCopy(name: string, single: boolean): boolean {
  return single || parseMoodleName(name) !== undefined;
}

/** Finds the copies in what the teacher gave, wherever it is kept. */
export async function readSources(
  sources: readonly Source[],
  single: boolean,
  exercise?: Asked,
): Promise<Copies> {
  const [loose, packed]: Submission[][] = [[], []];
  for (const source of sources) {
    try {
      const found = await find(source, single, exercise);
      if (Array.isArray(found)) packed.push(...found);
      else loose.push(found);
      if (loose.length + packed.length > LIMITS.copies) throw causes.tooManyCopies();
    } catch (error) {
      throw badFile(source.path, error);
    }
  }
  const alone = single ? together(loose) : await splitFiles(loose);
  const submissions = [...alone, ...packed];
  if (submissions.length === 0) throw badFile(sources[0].path, causes.noCopy());
  return {
    count: submissions.length,
    loose: single ? submissions.length : alone.length,
    async *[Symbol.asyncIterator]() {
      for (const submission of submissions) yield await readCopy(submission, submissions);
    },
  };
}

export function badFile(path: string, error: unknown): GameError {
  return new GameError('bad-file', cannotRead(path, error), { path });
}

/** The copies in a folder or zip, or the one that a plain file is. */
async function find(
  { open, parent }: Source,
  single: boolean,
  exercise?: Asked,
): Promise<Submission[] | Submission> {
  const entry = await open();
  if (!entry) return [];
  const { name } = entry;
  if (isOneCopy(name, single) || !(isFolder(entry) || isZip(name))) {
    const copy = submissionOf(entry, parent);
    return single && (isFolder(entry) || isZip(name)) ? [copy] : copy;
  }
  if (!isFolder(entry) && entry.size > LIMITS.classZip) throw causes.tooBig(LIMITS.classZip);
  const copies = await splitClass(
    isFolder(entry) ? entry.entries : await listZip(entry),
    `${name}/`,
  );
  if (copies.length === 0) throw causes.noCopy();
  const signer = await signerOfAll(copies);
  if (signer !== undefined) {
    const mayBeClass = copies.length > 1 && !isNamedAfter(name, signer);
    return { ...submissionOf(entry, parent), mayBeClass };
  }
  const modules = exercise && !isFolder(entry) && (await areModules(copies, exercise));
  return modules ? { ...submissionOf(entry, parent), mayBeClass: modules === 'likely' } : copies;
}

/** The pupil whose page saved all these files, as the parts of one work. */
async function signerOfAll(parts: readonly Submission[]): Promise<string | undefined> {
  let signer: string | undefined;
  for (const part of parts) {
    if (part.owner ?? part.attached) return undefined;
    const { files } = await readContents(part);
    if (Object.keys(files).length === 0) continue;
    const own = signersOf(files).join(', ');
    signer ??= own;
    if (own === '' || own !== signer || isNamedAfter(part.name, own)) return undefined;
  }
  return signer;
}

function together(files: readonly Submission[]): Submission[] {
  const entries = files.flatMap((file) => file.entries);
  return files.slice(0, 1).map((first) => ({ ...first, entries }));
}

async function readCopy(submission: Submission, all: readonly Submission[]): Promise<Copy> {
  const { moodleId, attached } = submission;
  const contents = await readContents(submission);
  if (moodleId !== undefined) return { name: submission.name, moodleId, ...contents };
  // A platform knows who handed it in.
  const name = signedName(submission.name, attached ? [] : signersOf(contents.files));
  const others = all.filter((other) => other !== submission);
  const doubts = doubtsAbout({ ...submission, name }, contents.files, others);
  if (doubts.length === 0) return { name, ...contents };
  return { name, ...contents, notes: [...doubts, ...(contents.notes ?? [])], review: true };
}

/** Signs that one pupil's work has been taken for two copies. */
function doubtsAbout(own: Submission, files: Copy['files'], others: readonly Submission[]): Text[] {
  const doubts = others.some(({ name }) => name === own.name || name.startsWith(`${own.name} - `))
    ? [NOTES.homonym(own.origin)]
    : [];
  if (own.mayBeClass) doubts.push(NOTES.mayBeClass(own.origin));
  const sources = Object.values(files);
  if (sources.length !== 1) return doubts;
  const named = others.filter(({ name }) => name !== own.name && sources[0].includes(name));
  const imported = new Set(named.length > 0 ? importsIn(sources[0]) : []);
  const needed = named.find(({ name }) => imported.has(name));
  return needed ? [...doubts, NOTES.importsCopy(needed.name)] : doubts;
}
