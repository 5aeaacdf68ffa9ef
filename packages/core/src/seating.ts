import { Random, type Seed } from '@nsi/rng';
import { randomBot, type Bot } from './bot';
import type { ActionOf, Engine, MoveOf, StateOf, ViewOf } from './engine';
import { gameOver } from './error';
import type { ByPlayer, Player } from './player';

/** The bot in each seat. An empty seat plays at random. */
export type Bots<E extends Engine> = Partial<ByPlayer<Bot<ViewOf<E>, MoveOf<E>>>>;

/** Seats bots for one game, and returns a function that gives their next action. */
export function seatBots<E extends Engine>(
  engine: E,
  bots: NoInfer<Bots<E>>,
  seed: Seed,
): (state: StateOf<E>) => ActionOf<E> {
  const seated = new Map<Player, ReturnType<Bot>>();

  function ask(player: Player, state: unknown, legal: readonly unknown[]): unknown {
    const bot = (bots[player] ?? randomBot) as Bot;
    const choose =
      seated.get(player) ?? bot({ player, random: new Random(`bot:${player}:${seed}`) });
    seated.set(player, choose);
    return choose(engine.view(state, player), legal);
  }

  return (state) => {
    if (engine.outcome(state)) throw gameOver();
    const players = engine.toPlay(state);
    if (players.length === 0) return engine.legalActions(state)[0];
    if (!engine.legalMoves) return ask(players[0], state, engine.legalActions(state));
    const moves: Partial<Record<Player, unknown>> = {};
    for (const player of players)
      moves[player] = ask(player, state, engine.legalMoves(state, player));
    return moves;
  };
}
