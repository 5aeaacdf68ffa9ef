import { isGameError, runAsync, type AsyncBot, type Engine } from '@nsi/core';
import { Random } from '@nsi/rng';
import type { Competitor } from './field';
import { MAX_MOVES, type Opening } from './openings';
import type { Pair } from './pairing';
import { breathe, stopwatch, type Forecast } from './progress';
import { positionOf } from './python/dialects';
import type { PlayedGame } from './result';

/** A game to be played. */
export interface Fixture {
  readonly players: Pair;
  readonly opening: Opening;
  /** The bots' own seeds are derived from it. */
  readonly seed: string;
}

interface Venue {
  readonly competitors: ReadonlyMap<string, Competitor>;
  readonly forecast: Forecast;
  readonly signal?: AbortSignal;
}

export async function playGame(
  engine: Engine,
  { players, opening, seed }: Fixture,
  { competitors, forecast, signal }: Venue,
): Promise<PlayedGame> {
  await breathe();
  signal?.throwIfAborted();
  const sides = players.flatMap((name) => competitors.get(name) ?? []);
  const started = sides.map((side) => side.start());
  const seconds = [0, 0];
  const [first, second] = started.map(({ bot }, side) =>
    timed(seeded(bot, seed), (s) => (seconds[side] += s)),
  );
  const { state, outcome, forfeit, save } = await runAsync(engine, opening.options, {
    bots: { 1: first, 2: second },
    opening: opening.actions,
    maxSteps: MAX_MOVES,
    seed,
  }).finally(() => Promise.all(started.map(({ close }) => close())));
  signal?.throwIfAborted();
  players.forEach((name, side) => forecast.record(name, seconds[side]));

  // All that a pupil's program does is a `GameError`. Python that cannot start is not her fault.
  if (forfeit?.error && sides[forfeit.player - 1].isPython && !isGameError(forfeit.error)) {
    throw forfeit.error as Error;
  }
  const winner = forfeit ? 3 - forfeit.player : outcome?.winner;
  return {
    players,
    winner: winner ? players[winner - 1] : null,
    forfeit: forfeit && {
      name: players[forfeit.player - 1],
      reason: forfeit.reason,
      text: forfeit.text,
      position: positionOf(engine, engine.view(state, forfeit.player)),
    },
    opening: opening.actions.length,
    save,
  };
}

/**
 * A tournament's chance is its own, so that a seed gives the same standings in every version. A
 * text seed goes through SHA-512: a bot's draws lead neither to it nor to the other seat's.
 */
function seeded(bot: AsyncBot, seed: string): AsyncBot {
  return ({ player }) => {
    const digits = new Random(`seat:${player}:${seed}`).choices('0123456789abcdef', { k: 32 });
    return bot({ player, random: new Random(digits.join('')) });
  };
}

function timed(bot: AsyncBot, spend: (seconds: number) => void): AsyncBot {
  async function clocked<T>(task: () => T): Promise<Awaited<T>> {
    const elapsed = stopwatch();
    try {
      return await task();
    } finally {
      spend(elapsed());
    }
  }
  return async (seat) => {
    const choose = await clocked(() => bot(seat));
    // The referee explains a bot that gives no function.
    return typeof choose === 'function' ? (...turn) => clocked(() => choose(...turn)) : choose;
  };
}
