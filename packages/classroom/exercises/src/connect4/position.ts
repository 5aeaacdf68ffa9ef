// Finds a game that reaches a wanted pattern, so that every case is a legal position.
import type { Board, Disc } from '@nsi/connect4';
import { opponent, type Player } from '@nsi/core';
import { longestRun, type Cell } from '@nsi/grid';
import type { Random } from '@nsi/rng';
import { range } from '../range';
import { COLUMNS, ROWS } from './convention';

const TRIES = 60;

/** Cells that must hold the mover's discs or the other player's, or stay empty. */
export interface Pattern {
  readonly last: Cell;
  readonly own: readonly Cell[];
  readonly other?: readonly Cell[];
  readonly empty?: readonly Cell[];
}

const heightOf = ({ row }: Cell): number => ROWS - row;

export const emptyBoard = (): Disc[][] => range(ROWS).map(() => range(COLUMNS).map(() => 0));

/** A board whose last disc is `player`'s, with no line before it, that `suits`. Null if none is found. */
export function reach(
  pattern: Pattern,
  player: Player,
  random: Random,
  suits: (board: Board) => boolean,
): Board | null {
  const { last, own, other = [], empty = [] } = pattern;
  const wanted = emptyBoard();
  for (const { row, column } of [...own, last]) wanted[row][column] = player;
  for (const { row, column } of other) wanted[row][column] = opponent(player);
  const inColumn = (cells: readonly Cell[], column: number): number[] =>
    cells.filter((cell) => cell.column === column).map(heightOf);
  const least = range(COLUMNS).map((column) =>
    Math.max(0, ...inColumn([...own, ...other, last], column)),
  );
  const most = range(COLUMNS).map((column) => Math.min(ROWS + 1, ...inColumn(empty, column)) - 1);
  most[last.column] = Math.min(most[last.column], heightOf(last));
  if (least.some((height, column) => height > most[column])) return null;

  for (let tried = 0; tried < TRIES; tried++) {
    const heights = pad(least, most, wanted, player, tried / 8, random);
    const board = heights && play(heights, wanted, last, random);
    if (board && suits(board)) return board;
  }
  return null;
}

function count(board: Board, disc: Disc): number {
  let found = 0;
  for (const row of board) for (const cell of row) if (cell === disc) found++;
  return found;
}

/** Raises some columns until the players have had their turns, and `extra` discs more. */
function pad(
  least: readonly number[],
  most: readonly number[],
  wanted: Board,
  player: Player,
  extra: number,
  random: Random,
): number[] | null {
  const heights = [...least];
  let total = heights.reduce((sum, height) => sum + height);
  const needed = Math.max(
    total + Math.floor(extra),
    2 * count(wanted, 1) - 1,
    2 * count(wanted, 2),
  );
  for (; total < needed || total % 2 !== player % 2; total++) {
    const open = range(COLUMNS).filter((column) => heights[column] < most[column]);
    if (open.length === 0) return null;
    heights[random.choice(open)]++;
  }
  return heights;
}

/** Plays at random up to these heights, wanted discs first, and ends on `last`. */
function play(heights: readonly number[], wanted: Board, last: Cell, random: Random): Board | null {
  const board = emptyBoard();
  const next = range(COLUMNS).map(() => ROWS - 1);
  const total = heights.reduce((sum, height) => sum + height);
  const spare = {
    1: Math.ceil(total / 2) - count(wanted, 1),
    2: Math.floor(total / 2) - count(wanted, 2),
  };
  const isOpen = (column: number): boolean =>
    ROWS - next[column] <= heights[column] - (column === last.column ? 1 : 0);
  const drop = (column: number, disc: Player): boolean => {
    const cell = { row: next[column], column };
    board[cell.row][column] = disc;
    if (longestRun(board, cell) >= 4) {
      board[cell.row][column] = 0;
      return false;
    }
    if (wanted[next[column]--][column] === 0) spare[disc]--;
    return true;
  };
  const dropOn = (place: Disc, mover: Player, start: number): boolean => {
    for (let offset = 0; offset < COLUMNS; offset++) {
      const column = (start + offset) % COLUMNS;
      if (isOpen(column) && wanted[next[column]][column] === place && drop(column, mover))
        return true;
    }
    return false;
  };
  for (let turn = 0; turn < total - 1; turn++) {
    const mover = turn % 2 === 0 ? 1 : 2;
    const start = random.randrange(COLUMNS);
    if (!dropOn(mover, mover, start) && !(spare[mover] > 0 && dropOn(0, mover, start))) return null;
  }
  board[last.row][last.column] = wanted[last.row][last.column];
  return board;
}

/** A game still going on, in which this column has this many discs. `isCrowded` fills the others. */
export function withColumnAt(
  column: number,
  height: number,
  isCrowded: boolean,
  random: Random,
): Board {
  for (;;) {
    const heights = range(COLUMNS).map(() => (isCrowded ? random.randint(0, ROWS) : 0));
    heights[column] = height;
    const board = playAll(heights, random);
    if (board) return board;
  }
}

function playAll(heights: readonly number[], random: Random): Board | null {
  // One disc more, which is never played: `play` leaves its last cell as wanted, so empty.
  const column = heights.findIndex((height) => height < ROWS);
  if (column === -1) return null;
  const last = { row: ROWS - 1 - heights[column], column };
  return play(heights.with(column, heights[column] + 1), emptyBoard(), last, random);
}
