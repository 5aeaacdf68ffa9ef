import { randomSeed, type Seed } from '@nsi/rng';
import type { Seat, SeatsFor } from './bot';
import { within } from './deadline';
import type { ActionOf, Engine, MoveOf, PlayerOf, StateOf, ViewOf } from './engine';
import { isGameError } from './error';
import { failure, illegalMove, type Forfeit } from './forfeit';
import { copyData, isSameData } from './json';
import { option } from './option';
import { readOptions, type OptionTable } from './option-table';
import type { ByPlayer, Player } from './player';
import { SEED } from './run';
import { requireChoose, seating, type Choose } from './seating';

type Later<T> = T | PromiseLike<T>;
type Answer<View, Move> = (view: View, legal: readonly Move[]) => Later<Move>;

/** A `Bot` that may take its time, to sit down or to move. Every `Bot` is one. */
export type AsyncBot<View = unknown, Move = unknown, P extends number = SeatsFor<View>> = (
  seat: Seat<P>,
) => Later<Answer<View, Move>>;

/** Who plays before a referee, and on what terms. */
export interface RefereeSettings<E extends Engine> {
  /** An `AsyncBot` or a plain `(view, legal) => move`, as in `Bots`. An empty seat plays at random. */
  readonly bots?: Partial<
    ByPlayer<
      (
        seatOrView: Seat<PlayerOf<E>> & ViewOf<E>,
        legal: readonly MoveOf<E>[],
      ) => Later<MoveOf<E> | Answer<ViewOf<E>, MoveOf<E>>>,
      PlayerOf<E>
    >
  >;
  /** Each bot's own seed is a one-way digest of this one, which is drawn if left out. */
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
  const { seed = randomSeed(), timeout } = readOptions<typeof terms, 'seed' | 'timeout'>(
    TERMS,
    terms,
  );
  const table = seating(engine, bots, seed);
  const seated: (Choose | undefined)[] = [];

  async function ask(player: number, state: unknown): Promise<Ruling<unknown, number>> {
    const { legal, view, offered } = table.offer(state, player);
    let move: unknown;
    try {
      move = await within(timeout, async () => {
        seated[player] ??= requireChoose(player, await table.sit(player));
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
    const players = table.movers(state);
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
