import { games } from '@nsi/games';
import { choose, isFileName } from '../choose';
import type { Terminal } from '../terminal';
import { ADDITIONS } from './additions';
import type { Game } from './game';

export const GAME_NAMES = Object.keys(games);

/** One of our games. A name that comes from a save stops here, and never runs a file. */
export async function loadGame(name: string): Promise<Game> {
  const game = await choose(games, name, { fr: 'Jeu inconnu', en: 'Unknown game' })();
  return withTaps({ ...game, ...ADDITIONS[game.engine.id] });
}

/** The game that the user named: one of ours, or a file of theirs. */
export async function openGame(name: string): Promise<Game> {
  if (!isFileName(name)) return loadGame(name);
  return withTaps(await (await import('./game-file')).loadGameFile(name));
}

function withTaps(game: Game): Game {
  if (!game.isTapped) return game;
  return {
    ...game,
    playLive: async (...where) => (await import('./tapped')).playTapped(game, ...where),
  };
}

export function describeGames(terminal: Terminal): string {
  const file = terminal.say("ou le fichier d'un jeu", "or a game's file");
  return `${GAME_NAMES.join(', ')}, ${file} (./obstruction.js)`;
}
