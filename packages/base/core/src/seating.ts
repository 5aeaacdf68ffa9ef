// How bots sit down and what they are shown, under `run` and `runAsync` alike.
import { privateRandom, type Seed } from '@nsi/rng';
import { randomBot, type Seat } from './bot';
import type { Engine } from './engine';
import { gameOver, mismatch, type GameError } from './error';
import { copyMoves } from './handout';
import { copyData, isRecord } from './json';
import { movesOf, seatsOf } from './seats';
import { sitDown } from './sit-down';

export type Choose = (view: unknown, legal: readonly unknown[]) => unknown;

/** The bots of one game. */
export interface Seating {
  /** Who must move. Refuses a finished game, and a bot whose seat the game does not have. */
  movers(state: unknown): readonly number[];
  /** What the bot of this seat answers on sitting down. */
  sit(player: number): unknown;
  /** A player's moves, then the copies of the view and of the moves that its bot gets. */
  offer(state: unknown, player: number): Offer;
}

export interface Offer {
  readonly legal: readonly unknown[];
  readonly view: unknown;
  readonly offered: readonly unknown[];
}

export function seating(engine: Engine, given: unknown, seed: Seed): Seating {
  const bots = readBots(given);
  const lastOffered: (readonly unknown[])[] = [];
  let isChecked = false;
  return {
    movers(state) {
      const players = engine.toPlay(state);
      if (players.length === 0 && engine.outcome(state)) throw gameOver();
      // A solo game ignores a second bot, so that one table of bots serves for most games.
      const extra = isChecked ? 0 : bots.length - 1;
      if (extra > 2 && extra > seatsOf(engine, state).length) throw badSeat(extra, extra);
      isChecked = true;
      return players;
    },
    sit(player) {
      const bot = bots[player] ?? randomBot;
      // A bot is given one seat; a function of the view and the moves needs none.
      if (bot.length >= 2) return bot;
      return sitDown(bot, { player, random: privateRandom(`${player}:${seed}`) });
    },
    offer(state, player) {
      const legal = movesOf(engine, state, player);
      // The one bot that is known to touch nothing.
      if ((bots[player] ?? randomBot) === randomBot) return { legal, view: null, offered: legal };
      const offered = (lastOffered[player] = copyMoves(legal, lastOffered[player]));
      return { legal, view: copyData(engine.view(state, player)), offered };
    },
  };
}

type Sit = (seat: Seat<number>) => unknown;

/** By seat. Refuses a bot that would be left standing, and so replaced by a random one in silence. */
function readBots(given: unknown): (Sit | undefined)[] {
  if (!isRecord(given) && !Array.isArray(given)) {
    throw mismatch('bad-options', { fr: 'Option bots', en: 'Option bots' }, BY_SEAT, given);
  }
  const bots: Sit[] = [];
  for (const [name, bot] of Object.entries(given)) {
    const isSeat = /^[1-9]\d{0,5}$/.test(name);
    if (typeof bot !== 'function') {
      if (isSeat && bot !== undefined && bot !== null) throw notABot(Number(name), bot);
    } else if (isSeat) bots[Number(name)] = bot as Sit;
    else throw badSeat(name, Array.isArray(given) ? given : name);
  }
  return bots;
}

const BY_SEAT = {
  fr: 'un robot par place du jeu, comme { 1: premier, 2: second }',
  en: 'a bot for each seat of the game, such as { 1: first, 2: second }',
};

function badSeat(seat: string | number, value: unknown): GameError {
  const subject = { fr: `Option bots, place ${seat}`, en: `Option bots, seat ${seat}` };
  return mismatch('bad-options', subject, BY_SEAT, value);
}

/** What a bot answered on sitting down, if it can choose moves. */
export function requireChoose(player: number, answer: unknown): Choose {
  if (typeof answer === 'function') return answer as Choose;
  throw notABot(player, answer);
}

function notABot(player: number, value: unknown): GameError {
  const subject = { fr: `Robot ${player}`, en: `Bot ${player}` };
  const expected = {
    fr: 'une fonction (view, legal) => coup, avec ses deux paramètres, ou (seat) => (view, legal) => coup',
    en: 'a function (view, legal) => move, with both its parameters, or (seat) => (view, legal) => move',
  };
  return mismatch('bad-options', subject, expected, value);
}
