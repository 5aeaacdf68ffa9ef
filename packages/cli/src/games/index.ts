import { games } from '@nsi/games';
import { choose, isFileName } from '../choose';
import type { Terminal } from '../terminal';
import { ADDITIONS } from './additions';
import type { Game } from './game';

export const GAME_NAMES = Object.keys(games);

/** One of our games. A name that comes from a save stops here, and never runs a file. */
export async function loadGame(name: string): Promise<Game> {
  const game = await choose(games, name, { fr: 'Jeu inconnu', en: 'Unknown game' })();
  return { ...game, ...ADDITIONS[game.engine.id] };
}

/** The game that the user named: one of ours, or a file of theirs. */
export async function openGame(name: string): Promise<Game> {
  return isFileName(name) ? (await import('./game-file')).loadGameFile(name) : loadGame(name);
}

export function describeGames(terminal: Terminal): string {
  const file = terminal.say("ou le fichier d'un jeu", "or a game's file");
  return `${GAME_NAMES.join(', ')}, ${file} (./obstruction.js)`;
}
