import { isRecord, mismatch } from '@nsi/core';
import { causes } from './causes';
import { badFile, readSources, type Copies } from './class';
import { byName, isFolder, storedFile, withoutReport, type StoredFile } from './entry';
import { LIMITS } from './limits';
import type { Asked } from './modules';
import { treeOf, type Branch } from './tree';

/** A file held in memory, or one that a browser was given. */
export interface GivenFile {
  /** With the folders that were given along with it, as in `classe/léa/jeu.py`. */
  readonly path: string;
  /** A `Blob`, such as a browser's `File`, is read only as far as needed. */
  readonly bytes: Uint8Array | Blob;
}

/** `readCopies` with no disk: finds the copies in zips, folders and loose files. */
export async function readFiles(
  files: readonly GivenFile[],
  { single = false, exercise }: { readonly single?: boolean; readonly exercise?: Asked } = {},
): Promise<Copies> {
  if (!Array.isArray(files) || files.length === 0 || !files.every(isGivenFile)) {
    const expected = { fr: 'une liste de { path, bytes }', en: 'a list of { path, bytes }' };
    throw mismatch('bad-file', { fr: 'Copies', en: 'Copies' }, expected, files);
  }
  const sources = entriesOf(files).map((entry) => ({
    path: entry.name,
    parent: '',
    open: () => Promise.resolve(entry),
  }));
  return readSources(sources, single, exercise);
}

function isGivenFile(file: unknown): boolean {
  if (!isRecord(file) || typeof file.path !== 'string') return false;
  return file.bytes instanceof Uint8Array || file.bytes instanceof Blob;
}

function entriesOf(files: readonly GivenFile[]): Branch<StoredFile>[] {
  try {
    if (files.length > LIMITS.entries) throw causes.tooMany(LIMITS.entries);
    const entries = withoutReports(treeOf(files.map(({ path, bytes }) => storedFile(path, bytes))));
    if (entries.length === 0) throw causes.noCopy();
    return entries.sort(byName);
  } catch (error) {
    throw badFile(files[0].path.split('/')[0], error);
  }
}

/** A folder that held nothing but reports goes with them. */
function withoutReports(entries: Branch<StoredFile>[]): Branch<StoredFile>[] {
  return withoutReport(entries).flatMap((entry): Branch<StoredFile>[] => {
    if (!isFolder(entry) || entry.entries.length === 0) return [entry];
    const kept = withoutReports(entry.entries);
    return kept.length === 0 ? [] : [{ name: entry.name, entries: kept }];
  });
}
