import type { Bot } from '@nsi/core';
import { maskOf } from '../board';
import { cellsOf } from '../piece';
import type { Placement } from '../placements';
import type { Action, View } from '../state';
import { bestOf } from './features';
import { pilot } from './pilot';

/** Steers each piece to the place that the BCTS weights rate highest. */
export const bcts: Bot<View, Action> = () =>
  pilot((places, { board }) => {
    const cells = places.map(({ piece }) => cellsOf(piece));
    return places[bestOf(board.map(maskOf), cells)];
  });

/** Steers each piece to any place. Unlike random keys, it does lock its pieces. */
export const random: Bot<View, Action> = (seat) => pilot((places) => seat.random.choice(places));

/** For `@nsi/tetris/turns`: the placement that the BCTS weights rate highest. */
export const placer: Bot<View, Placement> = () => (view, legal) => {
  const cells = legal.map((placement) => placement.cells);
  return legal[bestOf(view.board.map(maskOf), cells)];
};
