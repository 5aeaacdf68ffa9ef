import type { Text } from './locale';

/** Numbered as in class, and never falsy. */
export type Player = 1 | 2;

/** One value for each player. */
export type ByPlayer<T> = Readonly<Record<Player, T>>;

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
