import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { isGameError, Match, parseSave } from '@nsi/core';
import { readText, writeFile } from '../files';
import type { Game } from '../games/game';
import type { Terminal } from '../terminal';

const SAVE = /\.json$/i;

export function fileNameFor(game: Game, name: string): string {
  const isPosition = game.writePosition !== undefined && /\.txt$/i.test(name);
  return isPosition || SAVE.test(name) ? name : `${name}.json`;
}

/** The match of a save, or of a position in text where the game has such a thing. */
export async function loadMatch(game: Game, path: string): Promise<Match> {
  const text = await readText(path);
  const isSave = SAVE.test(path) || /[{["]/.test(text) || text.trim() === '';
  if (isSave || !game.readPosition) return Match.load(game.engine, text);
  return new Match(game.engine, game.readPosition(text));
}

/** The saves of one game in the current folder. */
export async function findSaves(game: string): Promise<string[]> {
  const saves: string[] = [];
  for (const path of (await readdir('.')).sort()) {
    try {
      if (SAVE.test(path) && parseSave(await readText(path)).game === game) saves.push(path);
    } catch (error) {
      if (!isGameError(error)) throw error;
    }
  }
  return saves;
}

/** Asks for a name until the match is saved, or the user gives none. */
export async function offerToSave(
  game: Game,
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
    const path = fileNameFor(game, name);
    const text = SAVE.test(path)
      ? JSON.stringify(match.save())
      : game.writePosition?.(match.view());
    if (text === undefined) {
      terminal.print({
        fr: 'Un fichier .txt ne garderait pas les règles ou le tour de cette partie : donnez un nom sans .txt.',
        en: 'A .txt file would lose this game’s rules or turn: give a name without .txt.',
      });
      continue;
    }
    if (existsSync(path) && !(await mayReplace(path, terminal))) continue;
    try {
      await writeFile(path, `${text}\n`);
    } catch (error) {
      if (!isGameError(error)) throw error;
      terminal.print(error.text);
      continue;
    }
    const seats = bots.length > 0 ? ` --bots ${bots.map(quote).join(',')}` : '';
    const resume = `nsi play ${quote(game.path ?? game.engine.id)} --load ${quote(path)}${seats}`;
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
