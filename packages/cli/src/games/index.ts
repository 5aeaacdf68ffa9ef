import { choose, isFileName } from '../choose';
import type { Terminal } from '../terminal';
import type { Game } from './game';

const GAMES: Record<string, () => Promise<{ game: Game }>> = {
  connect4: () => import('./connect4'),
  bataille: () => import('./bataille'),
  'card-row': () => import('./card-row'),
  mastermind: () => import('./mastermind'),
  tetris: () => import('./tetris'),
  'tetris-turns': () => import('./tetris-turns'),
  pong: () => import('./pong'),
  platformer: () => import('./platformer'),
};

export const GAME_NAMES = Object.keys(GAMES);

/** One of our games. A name that comes from a save stops here, and never runs a file. */
export async function loadGame(name: string): Promise<Game> {
  return (await choose(GAMES, name, { fr: 'Jeu inconnu', en: 'Unknown game' })()).game;
}

/** The game that the user named: one of ours, or a file of theirs. */
export async function openGame(name: string): Promise<Game> {
  return isFileName(name) ? (await import('./game-file')).loadGameFile(name) : loadGame(name);
}

export function describeGames(terminal: Terminal): string {
  const file = terminal.say("ou le fichier d'un jeu", "or a game's file");
  return `${GAME_NAMES.join(', ')}, ${file} (./morpion.js)`;
}
