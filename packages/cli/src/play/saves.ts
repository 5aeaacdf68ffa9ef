import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { isGameError, parseSave, type Match } from '@nsi/core';
import { readText, writeFile } from '../files';
import type { Terminal } from '../terminal';

export function fileNameFor(name: string): string {
  return /\.json$/i.test(name) ? name : `${name}.json`;
}

/** The saves of one game in the current folder. */
export async function findSaves(game: string): Promise<string[]> {
  const saves: string[] = [];
  for (const path of (await readdir('.')).sort()) {
    try {
      if (path === fileNameFor(path) && parseSave(await readText(path)).game === game)
        saves.push(path);
    } catch (error) {
      if (!isGameError(error)) throw error;
    }
  }
  return saves;
}

/** Asks for a name until the match is saved, or the user gives none. */
export async function offerToSave(
  match: Match,
  bots: readonly string[],
  terminal: Terminal,
): Promise<void> {
  for (;;) {
    const name = await terminal.ask({
      fr: 'Nom de la sauvegarde (rien pour ne pas sauvegarder) ?',
      en: 'Name for the save (nothing to leave without one)?',
    });
    if (!name) return;
    const path = fileNameFor(name);
    if (existsSync(path) && !(await mayReplace(path, terminal))) continue;
    try {
      await writeFile(path, `${JSON.stringify(match.save())}\n`);
    } catch (error) {
      if (!isGameError(error)) throw error;
      terminal.print(error.text);
      continue;
    }
    const seats = bots.length > 0 ? ` --bots ${bots.join(',')}` : '';
    const resume = `nsi play ${match.engine.id} --load ${quote(path)}${seats}`;
    terminal.print({
      fr: `Partie sauvegardée. Pour la reprendre : ${resume}`,
      en: `Game saved. To resume it: ${resume}`,
    });
    return;
  }
}

async function mayReplace(path: string, terminal: Terminal): Promise<boolean> {
  const answer = await terminal.ask({
    fr: `${path} existe déjà. Le remplacer (o/n) ?`,
    en: `${path} already exists. Replace it (y/n)?`,
  });
  return /^(o|oui|y|yes)$/i.test(answer ?? '');
}

/** A name stays a name when the command is pasted into a shell. */
function quote(path: string): string {
  return /^[\p{L}\d_./-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
