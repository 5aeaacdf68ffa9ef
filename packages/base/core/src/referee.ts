import { Random, type Seed } from '@nsi/rng';
import { randomBot, type Seat, type SeatsFor } from './bot';
import { within } from './deadline';
import type { ActionOf, Engine, MoveOf, PlayerOf, StateOf, ViewOf } from './engine';
import { gameOver, isGameError } from './error';
import { failure, illegalMove, type Forfeit } from './forfeit';
import { copyData, isSameData } from './json';
import { option } from './option';
import { readOptions, type OptionTable } from './option-table';
import { type ByPlayer, type Player } from './player';
import { SEED } from './run';
import { seatsOf } from './seats';
import { movesOf, notABot, requireSeats } from './seating';

type Choose<View, Move> = (view: View, legal: readonly Move[]) => Move | PromiseLike<Move>;

/** A `Bot` that may take its time, to sit down or to move. Every `Bot` is one. */
export type AsyncBot<View = unknown, Move = unknown, P extends number = SeatsFor<View>> = (
  seat: Seat<P>,
) => Choose<View, Move> | PromiseLike<Choose<View, Move>>;

/** Who plays before a referee, and on what terms. */
export interface RefereeSettings<E extends Engine> {
  /** An empty seat plays at random. */
  readonly bots?: Partial<ByPlayer<AsyncBot<ViewOf<E>, MoveOf<E>, PlayerOf<E>>, PlayerOf<E>>>;
  /** Each bot's own seed is a one-way digest of this one. */
  readonly seed?: Seed;
  /** Milliseconds for each move, sitting down included. No limit by default. */
  readonly timeout?: number;
}

/** The bots' next action, which is legal, or the forfeit of one of them. */
export type Ruling<Action, P extends number = Player> =
  | { readonly action: Action; readonly forfeit: null }
  | { readonly action?: never; readonly forfeit: Forfeit<P> };

const DAY = 86_400_000;
const TERMS: OptionTable<{ seed?: Seed; timeout?: number }> = {
  seed: SEED,
  timeout: option.integer(
    { fr: 'Millisecondes par coup', en: 'Milliseconds for each move' },
    { min: 1, max: DAY },
  ),
};

/** A text seed goes through SHA-512, so these draws lead back neither to it nor to the other seat's. */
function privateRandom(player: number, seed: Seed): Random {
  const source = new Random(`seat:${player}:${seed}`);
  return new Random(source.choices('0123456789abcdef', { k: 32 }).join(''));
}

/** Held keys are listed in one order, and accepted in any. */
function isHeldKeys(engine: Engine, state: unknown, move: unknown): boolean {
  if (!engine.TICKS_PER_SECOND || engine.legalMoves || !Array.isArray(move)) return false;
  try {
    engine.step(state, move);
    return true;
  } catch (error) {
    if (isGameError(error)) return false;
    throw error;
  }
}

/** `seatBots` for bots that are slow or not trusted: `runAsync` one action at a time. */
export function referee<E extends Engine>(
  engine: E,
  { bots = {}, ...terms }: NoInfer<RefereeSettings<E>> = {},
): (state: StateOf<E>) => Promise<Ruling<ActionOf<E>, PlayerOf<E>>> {
  const { seed = 0, timeout } = readOptions<typeof terms, 'seed' | 'timeout'>(TERMS, terms);
  const botOf = (player: number): AsyncBot =>
    (bots[player as PlayerOf<E>] ?? randomBot) as AsyncBot;
  const seated: Partial<Record<number, Choose<unknown, unknown>>> = {};

  async function ask(player: number, state: unknown): Promise<Ruling<unknown, number>> {
    const legal = movesOf(engine, state, player);
    const [view, offered] = copyData([engine.view(state, player), legal] as const);
    let move: unknown;
    try {
      move = await within(timeout, async () => {
        seated[player] ??= await botOf(player)({ player, random: privateRandom(player, seed) });
        if (typeof seated[player] !== 'function') throw notABot(player, seated[player]);
        return copyData(await seated[player](view, offered));
      });
    } catch (error) {
      return { forfeit: failure(player, error) };
    }
    const index = legal.findIndex((each) => isSameData(each, move));
    if (index !== -1) return { action: legal[index], forfeit: null };
    if (isHeldKeys(engine, state, move)) return { action: move, forfeit: null };
    return { forfeit: illegalMove(player, move, legal) };
  }

  return async (state) => {
    if (engine.outcome(state)) throw gameOver();
    requireSeats(bots, seatsOf(engine, state));
    const players = engine.toPlay(state);
    if (players.length === 0) return { action: engine.legalActions(state)[0], forfeit: null };
    if (!engine.legalMoves) return ask(players[0], state);
    const moves: Partial<Record<number, unknown>> = {};
    for (const player of players) {
      const ruling = await ask(player, state);
      if (ruling.forfeit) return ruling;
      moves[player] = ruling.action;
    }
    return { action: moves, forfeit: null };
  };
}
