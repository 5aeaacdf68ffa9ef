import { perfect } from '@nsi/connect4/solver';
import { mismatch, type Bot, type Text } from '@nsi/core';
import type { Game } from '@nsi/games';
import { games } from '@nsi/games/all';
import type { Seed } from '@nsi/rng';

/** What the server needs of a game. */
export type ServedGame = Pick<Game, 'engine' | 'bots' | 'picture'>;

/** What a server's host may give it. */
export interface Host {
  /** Games to serve beside ours, each under its id. */
  readonly games?: readonly ServedGame[];
  /** The seed of bots that are given none. By default 0, 1, 2…, so that marking is repeatable. */
  readonly drawSeed?: () => Seed;
}

/** One server's games, by id, and its chance. */
export interface Shelf {
  readonly games: ReadonlyMap<string, ServedGame>;
  readonly drawSeed: () => Seed;
}

export function shelfOf({ games: own = [], drawSeed }: Host): Shelf {
  const connect4 = { ...games.connect4, bots: { ...games.connect4.bots, perfect: perfect as Bot } };
  const all = [...Object.values({ ...games, connect4 }), ...own];
  let drawn = 0;
  return {
    games: new Map(all.map((game) => [game.engine.id, game])),
    drawSeed: drawSeed ?? (() => drawn++),
  };
}

export function gameNamed({ games }: Shelf, id: string): ServedGame {
  return choose(games, id, 'unknown-game', { fr: 'Jeu', en: 'Game' });
}

export function botNamed({ bots }: ServedGame, name: string): Bot {
  return choose(new Map(Object.entries(bots)), name, 'unknown-bot', { fr: 'Robot', en: 'Bot' });
}

function choose<T>(choices: ReadonlyMap<string, T>, name: string, code: string, subject: Text): T {
  const chosen = choices.get(name);
  if (chosen !== undefined) return chosen;
  const names = `[${[...choices.keys()].join(', ')}]`;
  throw mismatch(code, subject, { fr: `un nom parmi ${names}`, en: `one of ${names}` }, name);
}
