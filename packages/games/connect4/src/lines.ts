// The test of every move, so it makes nothing until it has found a line.
import { isSameCell, type Cell } from '@nsi/grid';
import type { Board, Disc } from './board';

/** The same cells as `winningCells`, found from the disc that has just landed; null if none. */
export function linesThrough(board: Board, { row, column }: Cell, connect: number): Cell[] | null {
  const discs = board[row];
  const disc = discs[column];
  let left = column;
  let right = column + 1;
  while (left > 0 && discs[left - 1] === disc) left--;
  while (right < discs.length && discs[right] === disc) right++;
  let cells = right - left < connect ? null : line(row, left, 0, 1, right - left);

  // Any other line needs a stack that is `connect` discs high.
  if (connect > board.length || isEmpty(board[board.length - connect])) return cells;
  for (let slant = -1; slant <= 1; slant++) {
    let top = row;
    let start = column;
    for (; top > 0 && holds(board[top - 1], start - slant, disc); top--) start -= slant;
    let bottom = row + 1;
    for (let at = column + slant; bottom < board.length && holds(board[bottom], at, disc); bottom++)
      at += slant;
    if (bottom - top < connect) continue;
    const found = line(top, start, 1, slant, bottom - top);
    cells = cells ? merged(cells, found) : found;
  }
  return cells;
}

function holds(discs: readonly Disc[], column: number, disc: Disc): boolean {
  return column >= 0 && column < discs.length && discs[column] === disc;
}

/** A sum has no branch for the processor to guess wrong. */
function isEmpty(discs: readonly Disc[]): boolean {
  return discs.reduce<number>((sum, disc) => sum + disc, 0) === 0;
}

function line(row: number, column: number, down: number, right: number, length: number): Cell[] {
  const cells: Cell[] = [];
  for (; cells.length < length; row += down, column += right) cells.push({ row, column });
  return cells;
}

/** Each cell once, in reading order. */
function merged(cells: readonly Cell[], others: readonly Cell[]): Cell[] {
  const added = others.filter((other) => !cells.some((cell) => isSameCell(cell, other)));
  return [...cells, ...added].sort(
    (one, other) => one.row - other.row || one.column - other.column,
  );
}
