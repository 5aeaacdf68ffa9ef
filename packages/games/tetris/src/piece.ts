import { rotateClockwise, type Cell, type Grid } from '@nsi/grid';
import { isBlocked } from './board';
import { KINDS, shapeCells, SHAPES, translate, type Kind } from './shape';

/** Where a piece's box has its top left corner, and its clockwise quarter turns, 0 to 3. */
export interface Box extends Cell {
  readonly turns: number;
}

/** A piece as the rules move it. */
export interface Piece extends Box {
  readonly kind: Kind;
}

function orientationsOf(kind: Kind): Cell[][] {
  const shapes = [SHAPES[kind]];
  while (shapes.length < 4) shapes.push(rotateClockwise(shapes[shapes.length - 1]));
  return shapes.map((shape) => shapeCells(shape));
}

/** The cells of each kind within its box, after 0 to 3 turns. */
export const ORIENTATIONS = Object.fromEntries(
  KINDS.map((kind) => [kind, orientationsOf(kind)]),
) as Record<Kind, Cell[][]>;

export function cellsOf(piece: Piece): Cell[] {
  return translate(ORIENTATIONS[piece.kind][piece.turns], piece);
}

/** Whether these are the piece's cells, in any order. */
export function covers({ kind, turns, row, column }: Piece, cells: readonly Cell[]): boolean {
  const own = ORIENTATIONS[kind][turns];
  const isGiven = (cell: Cell): boolean =>
    cells.some((each) => each.row === row + cell.row && each.column === column + cell.column);
  return cells.length === own.length && own.every(isGiven);
}

export function bottomRow({ kind, turns, row }: Piece): number {
  return row + ORIENTATIONS[kind][turns][3].row;
}

export function fits(board: Grid<unknown>, { kind, turns, row, column }: Piece): boolean {
  for (const cell of ORIENTATIONS[kind][turns]) {
    if (isBlocked(board, row + cell.row, column + cell.column)) return false;
  }
  return true;
}

/** The piece moved and turned, whatever is in the way. */
export function displaced(piece: Piece, down: number, right: number, turns = piece.turns): Piece {
  return { kind: piece.kind, row: piece.row + down, column: piece.column + right, turns };
}

/** The piece moved, or null if it would not fit. */
export function shifted(
  board: Grid<unknown>,
  piece: Piece,
  down: number,
  right: number,
): Piece | null {
  const next = displaced(piece, down, right);
  return fits(board, next) ? next : null;
}

export function isResting(board: Grid<unknown>, piece: Piece): boolean {
  return !shifted(board, piece, 1, 0);
}

/** The piece once it has fallen as far as it can, or by `limit` rows. */
export function dropped(board: Grid<unknown>, piece: Piece, limit = Infinity): Piece {
  let rows = 0;
  while (rows < limit && shifted(board, piece, rows + 1, 0)) rows++;
  return displaced(piece, rows, 0);
}
