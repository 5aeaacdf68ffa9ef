import type { PythonBot } from '@nsi/arena';
import {
  referee,
  seatBots,
  type AsyncBot,
  type Bots,
  type Engine,
  type Ruling,
  type Text,
} from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { choose, isFileName, isPythonBot } from './choose';
import { badFlag } from './flags';
import type { Game } from './games/game';

export const HUMAN = 'human';

/** Who sits at a game. */
export interface Seats {
  /** The bot in each seat. A person's seat is left out. */
  readonly bots: Partial<Record<number, AsyncBot>>;
  /** How many seats people have. */
  readonly people: number;
  /** Whether one of them comes from a file, and so plays before the referee. */
  readonly hasGuest: boolean;
  /** What had to be guessed to make a Python bot play. */
  readonly notes: readonly Text[];
  /** Ends the Python bots. */
  readonly close: () => Promise<unknown>;
}

/** Checks `--bots`. A single name takes every seat, or every seat after `first`'s. */
export function readSeatNames(
  game: Game,
  state: unknown,
  listed: readonly string[],
  first?: string,
): string[] {
  const seats = game.defaultBotsFor(state).length;
  const typed = listed.map((name) => (isFileName(name) ? name : name.trim().toLowerCase()));
  const names =
    typed.length === 1 && seats > 1
      ? [first ?? typed[0], ...Array<string>(seats - 1).fill(typed[0])]
      : typed;
  if (names.length === seats) return names;
  const { id } = game.engine;
  throw badFlag(
    '--bots',
    `${seats} nom(s) pour ${id}`,
    `${seats} name(s) for ${id}`,
    listed.join(),
  );
}

/** One of the game's bots, or that of a file. `others` only lengthen the list in an error. */
export async function loadBot(game: Game, name: string, others: object = {}): Promise<AsyncBot> {
  if (isFileName(name)) return (await import('./bot-file')).loadBotFile(name);
  const light = Object.entries(game.bots).map(([id, bot]) => [id, () => bot] as const);
  const loaders = { ...others, ...Object.fromEntries(light), ...game.heavyBots };
  return choose<() => AsyncBot | Promise<AsyncBot>>(loaders, name, {
    fr: 'Robot inconnu',
    en: 'Unknown bot',
  })();
}

export async function loadSeats(
  game: Game,
  names: readonly string[],
  { people = false, options = {} }: { people?: boolean; options?: object } = {},
): Promise<Seats> {
  const bots: Seats['bots'] = {};
  const pythons: PythonBot[] = [];
  for (const [index, name] of names.entries()) {
    if (people && name === HUMAN) continue;
    if (isPythonBot(name)) {
      const python = await (
        await import('./python-bot')
      ).loadPythonFile(game.engine, name, options);
      pythons.push(python);
      bots[index + 1] = python.bot;
    } else {
      bots[index + 1] = await loadBot(game, name, people ? { [HUMAN]: null } : {});
    }
  }
  return {
    bots,
    people: names.length - Object.keys(bots).length,
    hasGuest: game.path !== undefined || names.some(isFileName),
    notes: pythons.flatMap(({ notes }) => notes),
    close: () => Promise.all(pythons.map(({ close }) => close())),
  };
}

/** Seats them for one game. Our own bots play as under `run`, so that a seed names the same game. */
export function startGame(
  engine: Engine,
  { bots, hasGuest }: Seats,
  seed: Seed,
): (state: unknown) => Ruling<unknown, number> | Promise<Ruling<unknown, number>> {
  if (hasGuest) return referee(engine, { bots, seed });
  const nextAction = seatBots(engine, bots as Bots<Engine>, seed);
  return (state) => ({ action: nextAction(state), forfeit: null });
}
