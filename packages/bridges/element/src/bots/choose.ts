import { seatBots, type Text } from '@nsi/core';
import type { Game } from '@nsi/games/game';

/** All that a bot's move depends on, so that it is the same after an undo or on another thread. */
export interface Question {
  readonly bot: string;
  readonly state: unknown;
  readonly player: number;
  readonly seed: string;
}

export type Answer =
  | { readonly move: unknown }
  | { readonly fault: string; readonly refusal?: { code: string; text: Text } };

export function chooseMove(
  { engine, bots }: Game,
  { bot, state, player, seed }: Question,
): unknown {
  const action = seatBots(engine, { [player]: bots[bot] }, seed)(state);
  return engine.legalMoves ? (action as Record<number, unknown>)[player] : action;
}
