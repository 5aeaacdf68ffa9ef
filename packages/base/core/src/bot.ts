import type { RandomSource } from '@nsi/rng';
import type { Player } from './player';

/** What a bot is given when a game starts. The generator is its own, never the game's. */
export interface Seat {
  readonly player: Player;
  readonly random: RandomSource;
}

/** Made once a game, so that it may keep a plan; then asked for each of its moves. */
export type Bot<View = unknown, Move = unknown> = (
  seat: Seat,
) => (view: View, legal: readonly Move[]) => Move;

/** Plays any game, by choosing a legal move at random. */
export function randomBot({ random }: Seat): <Move>(view: unknown, legal: readonly Move[]) => Move {
  return (_view, legal) => random.choice(legal);
}
