import { choose } from '../choose';
import type { Game } from './game';

const GAMES: Record<string, () => Promise<{ game: Game }>> = {
  connect4: () => import('./connect4'),
  bataille: () => import('./bataille'),
  'card-row': () => import('./card-row'),
  mastermind: () => import('./mastermind'),
  tetris: () => import('./tetris'),
  pong: () => import('./pong'),
  platformer: () => import('./platformer'),
};

export const GAME_NAMES = Object.keys(GAMES);

export async function loadGame(name: string): Promise<Game> {
  return (await choose(GAMES, name, { fr: 'Jeu inconnu', en: 'Unknown game' })()).game;
}
