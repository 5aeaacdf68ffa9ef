import type { Bot } from '@nsi/core';
import { SIDES, type Cell, type Side } from '@nsi/grid';
import { cellAhead, obstacleAt } from '../board';
import type { Action, View } from '../state';

/** The sides on which the next move is no crash. */
export function safeSides(view: View): Side[] {
  return SIDES.filter((side) => !obstacleAt(view, cellAhead(view, side)));
}

function distanceToApple({ apple, wrap, rows, columns }: View, cell: Cell): number {
  const along = (gap: number, size: number): number => (wrap ? Math.min(gap, size - gap) : gap);
  if (!apple) return 0;
  return (
    along(Math.abs(cell.row - apple.row), rows) +
    along(Math.abs(cell.column - apple.column), columns)
  );
}

export function towardsApple(view: View): Action {
  const distance = (side: Side): number => distanceToApple(view, cellAhead(view, side));
  return safeSides(view)
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, 1);
}

/** Takes the safe side that is nearest to the apple, and so ends by trapping itself. */
export const greedy: Bot<View, Action, 1> = () => towardsApple;

/** Takes any safe side. */
export const random: Bot<View, Action, 1> = (seat) => (view) => {
  const sides = safeSides(view);
  return sides.length > 0 ? [seat.random.choice(sides)] : [];
};
