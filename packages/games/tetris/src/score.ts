import { isBlocked, type Board } from './board';
import type { Piece } from './piece';

/** What a piece achieved as it locked, under guideline rules. */
export interface Clear {
  readonly lines: number;
  readonly spin: 'none' | 'mini' | 'full';
  /** A difficult clear, after another. */
  readonly backToBack: boolean;
  /** How many pieces in a row cleared lines just before this one did. */
  readonly combo: number;
  /** No block is left. */
  readonly perfect: boolean;
}

export const LINES_A_LEVEL = 10;
export const DROP_POINTS = { soft: 1, hard: 2 };

// By lines cleared. A T that clears three has all its corners filled, so it is never a mini.
const POINTS = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_PERFECT_TETRIS = 3200;
const COMBO_POINTS = 50;
const FIFTH_KICK = 4;

/** The corners of a T's box, clockwise: after n turns, it points between corners n and n + 1. */
// prettier-ignore
const CORNERS = [[0, 0], [0, 2], [2, 2], [2, 0]];

/** `kick` is null unless the piece's last move was a rotation. */
export function spinOf(board: Board, piece: Piece, kick: number | null): Clear['spin'] {
  if (piece.kind !== 'T' || kick === null) return 'none';
  const filled = CORNERS.map(([down, right]) =>
    isBlocked(board, piece.row + down, piece.column + right),
  );
  if (filled.filter(Boolean).length < 3) return 'none';
  const isFrontFilled = filled[piece.turns] && filled[(piece.turns + 1) % 4];
  return isFrontFilled || kick === FIFTH_KICK ? 'full' : 'mini';
}

/** A Tetris, or a T-spin that clears lines. */
export function isDifficult(lines: number, spin: Clear['spin']): boolean {
  return lines === 4 || (lines > 0 && spin !== 'none');
}

function perfectBonus({ lines, backToBack }: Clear): number {
  return lines === 4 && backToBack ? BACK_TO_BACK_PERFECT_TETRIS : PERFECT_POINTS[lines];
}

export function pointsFor(clear: Clear, level: number): number {
  const base = POINTS[clear.spin][clear.lines];
  const backToBack = clear.backToBack ? base / 2 : 0;
  const perfect = clear.perfect ? perfectBonus(clear) : 0;
  return (base + backToBack + COMBO_POINTS * clear.combo + perfect) * level;
}
