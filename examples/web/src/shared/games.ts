import type { Bot } from '@nsi/core';
import { describeGame, games, type Game } from '@nsi/games';

/** Connect Four's solver is too heavy to be one of its usual bots, but a demo can afford it. */
export async function loadGame(id: string): Promise<Game> {
  const game = await games[id]();
  if (id !== 'connect4') return game;
  const { perfect } = await import('@nsi/connect4/solver');
  return describeGame({ ...game.engine, bots: { ...game.bots, perfect: perfect as Bot } });
}
