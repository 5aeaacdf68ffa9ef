import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tournamentPage, type Tournament } from '@nsi/arena';
import { GameError } from '@nsi/core';
import { quoted, readBytes } from '../files';
import type { Game } from '../games/game';
import { checkFolder, writeFolder } from '../folder';
import type { Terminal } from '../terminal';
import { followProgress } from './progress';

const PAGE = 'index.html';

/** An earlier tournament's page may go. A class's report has the same name, and must not. */
export async function checkPageFolder(folder: string, mayReplace = false): Promise<void> {
  await checkFolder(folder);
  const path = join(folder, PAGE);
  if (mayReplace || !existsSync(path) || (await readBytes(path, 500)).includes('@nsi/arena'))
    return;
  const name = quoted(path);
  throw new GameError('bad-file', {
    fr: `Le fichier ${name} n’est pas la page d’un tournoi. Choisissez un autre dossier avec --out, ou ajoutez --force pour le remplacer.`,
    en: `The file ${name} is not a tournament's page. Choose another folder with --out, or add --force to replace it.`,
  });
}

export async function writePage(
  folder: string,
  { engine }: Game,
  tournament: Tournament,
  signal: AbortSignal,
  terminal: Terminal,
): Promise<void> {
  const { onProgress, end } = followProgress(terminal);
  const options = { locale: terminal.locale, signal, onProgress };
  await writeFolder(folder, [
    [PAGE, await tournamentPage(engine, tournament, options).finally(end)],
  ]);
  const path = join(folder, PAGE);
  terminal.note({ fr: `Page à projeter : ${path}`, en: `Page to project: ${path}` });
}
