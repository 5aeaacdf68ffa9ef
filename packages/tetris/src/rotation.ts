import type { Grid } from '@nsi/grid';
import { displaced, fits, type Piece } from './piece';

/** x to the right and y up, as the Super Rotation System (SRS) is published. */
type Kick = readonly [x: number, y: number];

/** Clockwise, or back. */
export type Turn = 1 | -1;

/** A piece that has turned, and the rank of the kick that let it: 0 is on the spot. */
export interface Rotation {
  readonly piece: Piece;
  readonly kick: number;
}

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

/** The exam's rotation: clockwise and on the spot, or not at all. */
export function rotateInPlace(board: Grid<unknown>, from: Piece): Rotation | null {
  const piece = displaced(from, 0, 0, (from.turns + 1) % 4);
  return fits(board, piece) ? { piece, kick: 0 } : null;
}

/** SRS: the first kick that fits. An O needs none, as it turns onto its own cells. */
export function rotateWithKicks(board: Grid<unknown>, from: Piece, turn: Turn): Rotation | null {
  const turns = (from.turns + turn + 4) % 4;
  // A turn back undoes the clockwise turn from `turns`: the same kicks, negated.
  const kicks = (from.kind === 'I' ? I_KICKS : KICKS)[turn === 1 ? from.turns : turns];
  for (let kick = 0; kick < kicks.length; kick++) {
    const [x, y] = kicks[kick];
    const piece = displaced(from, -y * turn, x * turn, turns);
    if (fits(board, piece)) return { piece, kick };
  }
  return null;
}
