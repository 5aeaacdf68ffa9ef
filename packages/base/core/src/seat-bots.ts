import { randomSeed, type Seed } from '@nsi/rng';
import type { Seat } from './bot';
import type { ActionOf, Engine, MoveOf, PlayerOf, StateOf, ViewOf } from './engine';
import { LONG_LIST } from './handout';
import { copyData, isSameData } from './json';
import type { ByPlayer } from './player';
import { requireChoose, seating, type Choose } from './seating';

/**
 * The bot in each seat: a `Bot`, or a plain `(view, legal) => move`. An empty seat plays at random.
 * One signature stands for both, as TypeScript infers no parameter from a union of two.
 */
export type Bots<E extends Engine> = Partial<
  ByPlayer<
    (
      seatOrView: Seat<PlayerOf<E>> & ViewOf<E>,
      legal: readonly MoveOf<E>[],
    ) => MoveOf<E> | ((view: ViewOf<E>, legal: readonly MoveOf<E>[]) => MoveOf<E>),
    PlayerOf<E>
  >
>;

/** Seats bots for one game, and returns a function that gives their next action. */
export function seatBots<E extends Engine>(
  engine: E,
  bots: NoInfer<Bots<E>>,
  seed: Seed = randomSeed(),
): (state: StateOf<E>) => ActionOf<E> {
  const table = seating(engine, bots, seed);
  const seated: (Choose | undefined)[] = [];

  function ask(player: number, state: unknown): unknown {
    const choose = (seated[player] ??= requireChoose(player, table.sit(player)));
    const { legal, view, offered } = table.offer(state, player);
    const move = choose(view, offered);
    if (typeof move !== 'object' || offered === legal) return move;
    if (legal.length > LONG_LIST) return copyData(move);
    // The game gets its own move back, which it may know by identity and the bot cannot change.
    return legal.find((each) => isSameData(each, move)) ?? copyData(move);
  }

  return (state) => {
    const players = table.movers(state);
    if (players.length === 0) return engine.legalActions(state)[0];
    if (!engine.legalMoves) return ask(players[0], state);
    const moves: Record<number, unknown> = {};
    for (const player of players) moves[player] = ask(player, state);
    return moves;
  };
}
