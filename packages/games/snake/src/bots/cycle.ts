import type { Bot } from '@nsi/core';
import type { Side } from '@nsi/grid';
import type { Action, View } from '../state';
import { safeSides, towardsApple } from './greedy';

/**
 * A tour of the board: to and fro along the rows, then back up the first column.
 * With an odd number of rows, the last two are swept together.
 *
 *     → → → → → ↓
 *     ↑ ↓ ← ← ← ←
 *     ↑ → → → → ↓
 *     ↑ ↓ ← ↓ ← ↓
 *     ↑ ← ↑ ← ↑ ←
 */
function alongTour({ rows, columns, body, apple }: View): Side {
  const { row, column } = body[0];
  const [bottom, right] = [rows - 1, columns - 1];
  if (column === 0) return row === 0 ? 'right' : 'up';

  if (rows % 2 === 1 && row >= bottom - 1) {
    const goesDown = (right - column) % 2 === 0;
    if (row < bottom) return goesDown ? 'down' : 'left';
    // No tour covers an odd number of cells. This one skips the corner, unless the apple is there.
    const wantsCorner = column === 1 && apple?.row === bottom && apple.column === 0;
    return goesDown || wantsCorner ? 'left' : 'up';
  }

  if (row % 2 === 0) return column < right ? 'right' : 'down';
  return column > 1 || row === bottom ? 'left' : 'down';
}

/** Follows one tour for ever, and so fills the board. Put in mid-game, it may have to dodge. */
export const cycle: Bot<View, Action, 1> = () => (view) => {
  const side = alongTour(view);
  return safeSides(view).includes(side) ? [side] : towardsApple(view);
};
