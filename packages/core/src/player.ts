/** Numbered as in class, and never falsy. */
export type Player = 1 | 2;

/** One value for each player. */
export type ByPlayer<T> = Readonly<Record<Player, T>>;

/** Both players, in order. */
export const PLAYERS: readonly Player[] = [1, 2];

/** The other player. */
export function opponent(player: Player): Player {
  return player === 1 ? 2 : 1;
}
