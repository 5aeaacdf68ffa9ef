import type { Text } from './locale';

/** A seat of a game for one or two: numbered as in class, and never falsy. Others use `number`. */
export type Player = 1 | 2;

/** One value for each player. */
export type ByPlayer<T, P extends number = Player> = Readonly<Record<P, T>>;

/** Both players, in order. */
export const PLAYERS: readonly Player[] = [1, 2];

/** What the players are called where a game has no names of its own. */
export const PLAYER_NAMES: ByPlayer<Text> = {
  1: { fr: 'Joueur 1', en: 'Player 1' },
  2: { fr: 'Joueur 2', en: 'Player 2' },
};

/** The other player. */
export function opponent(player: Player): Player {
  return player === 1 ? 2 : 1;
}
