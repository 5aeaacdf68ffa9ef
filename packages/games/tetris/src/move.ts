import type { Grid } from '@nsi/grid';
import type { Rules } from './options';
import { bottomRow, displaced, fits, type Box, type Piece } from './piece';
import { kicksOf } from './rotation';
import { SHAPES, type Kind } from './shape';

/** The keys that shift or turn a piece. */
export const STEERING = ['rotate', 'rotateBack', 'left', 'right'] as const;

export type Steering = (typeof STEERING)[number];

/** What a key tries, in order: how far the box moves, and its new turns. */
export function attempts(rules: Rules, kind: Kind, turns: number, key: Steering): Box[] {
  if (key === 'left' || key === 'right')
    return [{ row: 0, column: key === 'left' ? -1 : 1, turns }];
  if (rules === 'guideline') return kicksOf(kind, turns, key === 'rotate' ? 1 : -1);
  // The exam's rotation is clockwise and on the spot, or not at all.
  return key === 'rotate' ? [{ row: 0, column: 0, turns: (turns + 1) % 4 }] : [];
}

/** Where a key takes a piece, or null if it is refused. `kick` is the try that fitted, or null after a shift. */
export function steered(
  rules: Rules,
  board: Grid<unknown>,
  from: Piece,
  key: Steering,
): { piece: Piece; kick: number | null } | null {
  const tries = attempts(rules, from.kind, from.turns, key);
  for (let kick = 0; kick < tries.length; kick++) {
    const { row, column, turns } = tries[kick];
    const piece = displaced(from, row, column, turns);
    if (fits(board, piece)) return { piece, kick: turns === from.turns ? null : kick };
  }
  return null;
}

/** A new piece, on a board whose visible rows start at `top`. Column 3 on the usual width. */
export function spawned(rules: Rules, board: Grid<unknown>, kind: Kind, top: number): Piece {
  const piece = { kind, row: top, column: Math.floor(board[0].length / 2) - 2, turns: 0 };
  // The exam puts the bottom of the box on row 2; the guideline, the piece just above row 0.
  const down = rules === 'classroom' ? 3 - SHAPES[kind].length : top - 1 - bottomRow(piece);
  return displaced(piece, down, 0);
}
