import type { Box } from './piece';
import type { Kind } from './shape';

/** x to the right and y up, as the Super Rotation System (SRS) is published. */
type Kick = readonly [x: number, y: number];

/** Clockwise, or back. */
export type Turn = 1 | -1;

// prettier-ignore
const KICKS: readonly (readonly Kick[])[] = [
  [[0, 0], [-1, 0], [-1,  1], [0, -2], [-1, -2]], // 0 → R
  [[0, 0], [ 1, 0], [ 1, -1], [0,  2], [ 1,  2]], // R → 2
  [[0, 0], [ 1, 0], [ 1,  1], [0, -2], [ 1, -2]], // 2 → L
  [[0, 0], [-1, 0], [-1, -1], [0,  2], [-1,  2]], // L → 0
];

// prettier-ignore
const I_KICKS: readonly (readonly Kick[])[] = [
  [[0, 0], [-2, 0], [ 1, 0], [-2, -1], [ 1,  2]], // 0 → R
  [[0, 0], [-1, 0], [ 2, 0], [-1,  2], [ 2, -1]], // R → 2
  [[0, 0], [ 2, 0], [-1, 0], [ 2,  1], [-1, -2]], // 2 → L
  [[0, 0], [ 1, 0], [-2, 0], [ 1, -2], [-2,  1]], // L → 0
];

/** SRS: how far the box is kicked at each try, with its new turns. An O fits at the first. */
export function kicksOf(kind: Kind, from: number, turn: Turn): Box[] {
  const turns = (from + turn + 4) % 4;
  // A turn back undoes the clockwise turn from `turns`: the same kicks, negated.
  const kicks = (kind === 'I' ? I_KICKS : KICKS)[turn === 1 ? from : turns];
  return kicks.map(([x, y]) => ({ row: -y * turn, column: x * turn, turns }));
}
