import type { ByPlayer } from '@nsi/core';

/** A player's number. */
export type Seat = 1 | 2 | 3 | 4;

/** One value for each player at the table. */
export type BySeat<T> = ByPlayer<T> & { readonly 3?: T; readonly 4?: T };

/** One value for each player who takes part. */
export type BySome<T> = Partial<ByPlayer<T, Seat>>;

export const SEATS: readonly Seat[] = [1, 2, 3, 4];

/** The seats that have a value, in order. */
export function seatsIn(values: BySome<unknown>): Seat[] {
  return SEATS.filter((seat) => values[seat] !== undefined);
}

export function mapSeats<T, U>(values: BySeat<T>, change: (value: T, seat: Seat) => U): BySeat<U> {
  const changed: Record<1 | 2, U> & { 3?: U; 4?: U } = {
    1: change(values[1], 1),
    2: change(values[2], 2),
  };
  if (values[3] !== undefined) changed[3] = change(values[3], 3);
  if (values[4] !== undefined) changed[4] = change(values[4], 4);
  return changed;
}
