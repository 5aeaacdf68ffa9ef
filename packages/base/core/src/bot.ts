import type { RandomSource } from '@nsi/rng';
import type { Player } from './player';

/** What a bot is given when a game starts. The generator is its own, never the game's. */
export interface Seat<P extends number = Player> {
  readonly player: P;
  readonly random: RandomSource;
}

/** A bot for one game sits in seat 1 or 2, unless it says otherwise; a bot for any game, anywhere. */
export type SeatsFor<View> = unknown extends View ? number : Player;

/** Made once a game, so that it may keep a plan; then asked for each of its moves. */
export type Bot<View = unknown, Move = unknown, P extends number = SeatsFor<View>> = (
  seat: Seat<P>,
) => (view: View, legal: readonly Move[]) => Move;

/** Plays any game, by choosing a legal move at random. */
export function randomBot({
  random,
}: Seat<number>): <Move>(view: unknown, legal: readonly Move[]) => Move {
  return (_view, legal) => random.choice(legal);
}
