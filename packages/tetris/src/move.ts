import type { Grid } from '@nsi/grid';
import type { Rules } from './options';
import { bottomRow, displaced, shifted, type Piece } from './piece';
import { rotateInPlace, rotateWithKicks } from './rotation';
import { SHAPES, type Kind } from './shape';

/** The keys that shift or turn a piece. */
export const STEERING = ['rotate', 'rotateBack', 'left', 'right'] as const;

export type Steering = (typeof STEERING)[number];

/** Where a key takes a piece, or null if it is refused. `kick` is null after a shift. */
export function steered(
  rules: Rules,
  board: Grid<unknown>,
  from: Piece,
  key: Steering,
): { piece: Piece; kick: number | null } | null {
  if (key === 'left' || key === 'right') {
    const piece = shifted(board, from, 0, key === 'left' ? -1 : 1);
    return piece && { piece, kick: null };
  }
  if (rules === 'guideline') return rotateWithKicks(board, from, key === 'rotate' ? 1 : -1);
  return key === 'rotate' ? rotateInPlace(board, from) : null;
}

/** A new piece, on a board whose visible rows start at `top`. Column 3 on the usual width. */
export function spawned(rules: Rules, board: Grid<unknown>, kind: Kind, top: number): Piece {
  const piece = { kind, row: top, column: Math.floor(board[0].length / 2) - 2, turns: 0 };
  // The exam puts the bottom of the box on row 2; the guideline, the piece just above row 0.
  const down = rules === 'classroom' ? 3 - SHAPES[kind].length : top - 1 - bottomRow(piece);
  return displaced(piece, down, 0);
}
