import { GameError, isGameError, isRecord, type Engine } from '@nsi/core';
import { describeGame } from '@nsi/games';
import { quoted } from '../files';
import { describeFault, importFile } from '../import-file';
import type { Game } from './game';

const FUNCTIONS = [
  'init',
  'step',
  'legalActions',
  'outcome',
  'toPlay',
  'view',
  'toText',
  'narrate',
];

/** The game of a JavaScript file whose exports, or default export, are an engine. */
export async function loadGameFile(path: string): Promise<Game> {
  const exported = await importFile(path);
  const name = engineName(exported);
  const members = { ...exported, ...(name !== undefined && (exported[name] as object)) };
  return { ...describeGame(guarded(path, requireEngine(path, members))), path };
}

/** The export that holds the engine, unless the file's exports are themselves one. */
export function engineName(exported: Record<string, unknown>): string | undefined {
  if ('step' in exported) return undefined;
  const names = Object.keys(exported).filter((name) => isRecord(exported[name]));
  const engines = names.filter((name) => 'step' in (exported[name] as object));
  return engines.length === 1 ? engines[0] : names.find((name) => name === 'default');
}

function requireEngine(path: string, members: Record<string, unknown>): Engine {
  const missing = [
    ...(typeof members.id === 'string' ? [] : ['id']),
    ...(isRecord(members.options) ? [] : ['options']),
    ...FUNCTIONS.filter((name) => typeof members[name] !== 'function'),
  ].join(', ');
  if (!missing) return members as unknown as Engine;
  throw new GameError('bad-game', {
    fr: `Le fichier ${quoted(path)} n'est pas un jeu : il n'exporte pas ${missing}.`,
    en: `The file ${quoted(path)} is not a game: it does not export ${missing}.`,
  });
}

/** The engine, whose own bugs become messages that name the file and the function. */
function guarded(path: string, engine: Engine): Engine {
  const entries = Object.entries(engine).map(([name, member]: [string, unknown]) => {
    if (typeof member !== 'function') return [name, member];
    const call = (...args: unknown[]): unknown => {
      try {
        return member.apply(engine, args) as unknown;
      } catch (error) {
        if (isGameError(error)) throw error;
        const { fr, en } = describeFault(error, path);
        throw new GameError('bad-game', {
          fr: `Erreur dans le jeu ${quoted(path)}, fonction ${name} : ${fr}`,
          en: `Fault in the game ${quoted(path)}, function ${name}: ${en}`,
        });
      }
    };
    return [name, call];
  });
  return Object.fromEntries(entries) as Engine;
}
