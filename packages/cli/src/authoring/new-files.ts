import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { GameError } from '@nsi/core';
import { fileError, quoted } from '../files';
import { checkFolder, writeFolder } from '../grading/output-folder';

/** Writes all the files or none, and replaces one only when asked to. */
export async function writeNew(
  folder: string,
  files: ReadonlyMap<string, string | Uint8Array>,
  mayReplace: boolean,
): Promise<void> {
  await checkFolder(folder);
  for (const path of [...files.keys()].map((name) => join(folder, name))) {
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw fileError(path, { code: 'EISDIR' });
    if (!found || mayReplace) continue;
    const name = quoted(path);
    throw new GameError('bad-file', {
      fr: `Le fichier ${name} existe déjà : rien n’a été écrit. Choisissez un autre dossier avec --out, ou ajoutez --force.`,
      en: `The file ${name} already exists: nothing was written. Choose another folder with --out, or add --force.`,
    });
  }
  await writeFolder(folder, files);
}
