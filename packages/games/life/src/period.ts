import type { Board } from './board';
import { evolve, type World } from './evolve';

/** The longest period that is noticed. */
const MEMORY = 1000;

/** A number that stands for a board. Two boards rarely share one. */
function fingerprint(board: Board): number {
  let hash = 1;
  for (const row of board) {
    for (const cell of row) hash = Math.imul(hash ^ (hash >>> 15) ^ cell, 0x2c1b3c6d) + 1;
  }
  return hash >>> 0;
}

/** The fingerprints of the last generations, newest first, once this board has joined them. */
export function remember(board: Board, history: readonly number[] = []): number[] {
  return [fingerprint(board), ...history.slice(0, MEMORY)];
}

/** How many generations ago the board was the same, or null. A fingerprint is only a hint. */
export function periodOf(board: Board, history: readonly number[], world: World): number | null {
  const period = history.indexOf(history[0], 1);
  if (period === -1) return null;
  const later = evolve(board, period, world);
  const isSame = board.every((line, row) =>
    line.every((cell, column) => cell === later[row][column]),
  );
  return isSame ? period : null;
}
