// Several files, written all together or not at all.
import { existsSync, lstatSync } from 'node:fs';
import {
  mkdir,
  mkdtemp,
  open,
  readdir,
  rename,
  rm,
  rmdir,
  stat,
  writeFile,
} from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { GameError } from '@nsi/core';
import { fileError, quoted } from './files';
import { badFlag } from './flags';

export type Files = readonly (readonly [name: string, content: string | Uint8Array])[];

/** Hidden, so that it is never taken for a copy. */
const DRAFT = '.nsi-';
export const REPORT_FILE = /\.html$|^(results\.json|notes\.csv)$/i;

/** Finds out, before the grading and leaving no trace, whether a folder can be made and written. */
export async function checkFolder(folder: string): Promise<void> {
  if (folder === '') throw badFlag('--out', 'un dossier', 'a folder', folder);
  let nearest = resolve(folder);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (!(await stat(nearest)).isDirectory()) {
    const [wanted, file] = [quoted(folder), quoted(nearest)];
    throw new GameError('bad-file', {
      fr: `Impossible d’écrire dans ${wanted} : ${file} est un fichier, et non un dossier.`,
      en: `Cannot write in ${wanted}: ${file} is a file, not a folder.`,
    });
  }
  try {
    await rmdir(await mkdtemp(join(nearest, DRAFT)));
  } catch (error) {
    throw fileError(folder, error);
  }
  const entries = existsSync(folder) ? await readdir(folder, { withFileTypes: true }) : [];
  const obstacle = entries.find((entry) => entry.isDirectory() && REPORT_FILE.test(entry.name));
  if (obstacle) throw fileError(join(folder, obstacle.name), { code: 'EISDIR' });
  for (const { name } of entries) {
    if (REPORT_FILE.test(name)) await checkNotOpen(join(folder, name));
  }
}

/** Windows lets nobody replace a file that a spreadsheet has open. */
export async function checkNotOpen(path: string): Promise<void> {
  try {
    await (await open(path, 'r+')).close();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EBUSY') throw fileError(path, error);
  }
}

/** Replaces a file only when asked to. */
export async function writeNew(folder: string, files: Files, mayReplace: boolean): Promise<void> {
  await checkFolder(folder);
  for (const path of files.map(([name]) => join(folder, name))) {
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw fileError(path, { code: 'EISDIR' });
    if (!found || mayReplace) continue;
    throw new GameError('bad-file', {
      fr: `Le fichier ${quoted(path)} existe déjà : rien n’a été écrit. Choisissez un autre dossier avec --out, ou ajoutez --force.`,
      en: `The file ${quoted(path)} already exists: nothing was written. Choose another folder with --out, or add --force.`,
    });
  }
  await writeFolder(folder, files);
}

/** Writes all the files, or leaves the earlier ones whole. */
export async function writeFolder(folder: string, files: Files): Promise<void> {
  let draft = '';
  try {
    await mkdir(folder, { recursive: true });
    draft = await mkdtemp(join(folder, DRAFT));
    for (const [name, content] of files) {
      await mkdir(dirname(join(draft, name)), { recursive: true });
      await writeFile(join(draft, name), content);
    }
    await replaceAll([...new Map(files).keys()], draft, folder);
  } catch (error) {
    throw 'syscall' in Object(error) ? fileError(folder, error) : error;
  } finally {
    if (draft) await rm(draft, { recursive: true, force: true });
  }
}

/** Sets the old files aside first, so that every move can be undone if one is refused. */
async function replaceAll(names: readonly string[], draft: string, folder: string): Promise<void> {
  const aside = await mkdtemp(join(folder, DRAFT));
  const old = names.filter((name) => existsSync(join(folder, name)));
  const moves = [
    ...old.map((name) => ({ name, from: folder, to: aside })),
    ...names.map((name) => ({ name, from: draft, to: folder })),
  ];
  for (const [done, { name, from, to }] of moves.entries()) {
    try {
      if ((await stat(join(from, name))).isDirectory())
        throw Object.assign(new Error(), { code: 'EISDIR' });
      await mkdir(dirname(join(to, name)), { recursive: true });
      await rename(join(from, name), join(to, name));
    } catch (error) {
      for (const move of moves.slice(0, done).reverse()) {
        await rename(join(move.to, move.name), join(move.from, move.name));
      }
      await rmdir(aside);
      throw fileError(join(folder, name), error);
    }
  }
  await rm(aside, { recursive: true, force: true });
}
