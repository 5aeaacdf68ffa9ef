import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { mismatch } from '@nsi/core';
import { causes } from '../read/causes';
import { isOneCopy, readSources, type Copies, type Source } from '../read/class';
import type { Asked } from '../read/modules';
import { diskFile, listFolder, realPaths } from './disk';

/** How `readCopies` takes its paths. */
export interface ReadOptions {
  /** Takes each folder or zip as one copy, and the plain files together as one more. */
  readonly single?: boolean;
  /** Files that are no copies, and folders whose reports are none. */
  readonly except?: readonly string[];
  /** Tells a pupil's own zip of modules from a class's. */
  readonly exercise?: Asked;
}

/**
 * Finds the copies in files, folders and zips. Rejects with `bad-file` if a path is absent,
 * damaged, too big or without a copy. A fault within one copy is that copy's `problem`.
 */
export async function readCopies(
  paths: string | readonly string[],
  { single = false, except = [], exercise }: ReadOptions = {},
): Promise<Copies> {
  const given = [paths].flat();
  if (given.length === 0 || given.some((path) => typeof path !== 'string' || path === '')) {
    const expected = { fr: 'des chemins de fichiers', en: 'paths of files' };
    throw mismatch('bad-file', { fr: 'Copies', en: 'Copies' }, expected, paths);
  }
  const rules = { single, except: await realPaths(except), seen: new Set<string>() };
  const sources = given.map((path) => ({
    path,
    parent: `${basename(dirname(resolve(path)))}/`,
    open: () => open(path, rules),
  }));
  return readSources(sources, single, exercise);
}

async function open(
  path: string,
  { single, except, seen }: { single: boolean; except: Set<string>; seen: Set<string> },
): ReturnType<Source['open']> {
  const [stats, real] = [await stat(path), await realpath(path)];
  // A shell's `*` names the worksheet and the output folder along with the copies.
  if (seen.has(real) || (stats.isFile() && except.has(real))) return null;
  seen.add(real);
  const name = basename(resolve(path)).normalize();
  if (stats.isFile()) return diskFile(name, real, stats.size);
  if (!stats.isDirectory()) throw causes.special();
  const entries = await listFolder(real, { except, followsLinks: !isOneCopy(name, single) });
  return entries.length === 0 && except.has(real) ? null : { name, entries };
}
