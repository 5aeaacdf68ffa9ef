import { mismatch, PLAYERS, type Bot, type Player } from '@nsi/core';
import { choose } from './choose';
import type { Game } from './games/game';

export const HUMAN = 'human';

/** The bot in each seat. A person's seat is left out. */
export type Seats = Partial<Record<Player, Bot>>;

/** Reads `--bots`. `complete` says what a single name stands for in a game for two. */
export function readSeatNames(
  game: Game,
  text: string,
  complete: (name: string) => string[],
): string[] {
  const seats = game.defaultBots.length;
  const typed = text.split(',').map((name) => name.trim().toLowerCase());
  const names = typed.length === 1 && seats === 2 ? complete(typed[0]) : typed;
  if (names.length === seats) return names;
  const expected = {
    fr: `${seats} nom(s) pour ${game.engine.id}`,
    en: `${seats} name(s) for ${game.engine.id}`,
  };
  throw mismatch('bad-options', { fr: '--bots', en: '--bots' }, expected, text);
}

export async function loadSeats(
  game: Game,
  names: readonly string[],
  { people = false } = {},
): Promise<Seats> {
  const choices = { ...(people && { [HUMAN]: null }), ...game.bots };
  const seats: Seats = {};
  for (const [index, name] of names.entries()) {
    const bot = choose(choices, name, { fr: 'Robot inconnu', en: 'Unknown bot' }) as
      Game['bots'][string] | null;
    if (bot) seats[PLAYERS[index]] = 'load' in bot ? await bot.load() : bot;
  }
  return seats;
}
