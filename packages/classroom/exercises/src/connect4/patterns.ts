// The positions on which alignments are tried: every line of four, and every way to nearly have one.
import { isAligned, type Board } from '@nsi/connect4';
import { opponent, PLAYERS, type Player } from '@nsi/core';
import { DIRECTIONS, type Cell, type Direction } from '@nsi/grid';
import type { Random } from '@nsi/rng';
import { range } from '../range';
import { COLUMNS, discsOn, ROWS } from './convention';
import { reach, type Pattern } from './position';

/** A game just after `player` dropped a disc in `last`. */
export interface Position {
  readonly board: Board;
  readonly last: Cell;
  readonly player: Player;
  readonly wins: boolean;
}

const STRIDES: Record<Direction, Cell> = {
  horizontal: { row: 0, column: 1 },
  vertical: { row: 1, column: 0 },
  descending: { row: 1, column: 1 },
  ascending: { row: -1, column: 1 },
};
const CELLS = range(ROWS).flatMap((row) => range(COLUMNS).map((column) => ({ row, column })));

export const isOnBoard = ({ row, column }: Cell): boolean =>
  row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;

export const wrapped = ({ row, column }: Cell): Cell => ({
  row: (row + 2 * ROWS) % ROWS,
  column: (column + 2 * COLUMNS) % COLUMNS,
});

/** The cell this many strides away, on the board or not. */
export function along(from: Cell, direction: Direction, strides: number): Cell {
  const { row, column } = STRIDES[direction];
  return { row: from.row + strides * row, column: from.column + strides * column };
}

/** `length` cells in a row, from every cell of the board. */
export function runs(direction: Direction, length: number): Cell[][] {
  return CELLS.map((start) => range(length).map((strides) => along(start, direction, strides)));
}

const inside = (direction: Direction, length: number): Cell[][] =>
  runs(direction, length).filter((run) => run.every(isOnBoard));

const endingAnywhere = (own: Cell[]): Pattern[] => own.map((last) => ({ last, own }));

function winning(direction: Direction): Pattern[] {
  const longer = [5, 6, 7].flatMap((length) =>
    inside(direction, length).map((own) => ({ own, last: own[length >> 1] })),
  );
  return [...inside(direction, 4).flatMap(endingAnywhere), ...longer];
}

/** Each entry lists alternatives, of which the first that a game can reach is kept. */
function losing(direction: Direction, random: Random): Pattern[][] {
  const anyOf = (patterns: Pattern[]): Pattern[] => random.sample(patterns, patterns.length);
  const holed = (run: Cell[], hole: number, filler: 'other' | 'empty'): Pattern[] =>
    anyOf(
      endingAnywhere(run.toSpliced(hole, 1)).map((pattern) => ({
        ...pattern,
        [filler]: [run[hole]],
      })),
    );
  const threes = inside(direction, 4).flatMap((run) =>
    range(4).map((hole) => anyOf([...holed(run, hole, 'other'), ...holed(run, hole, 'empty')])),
  );
  const split = inside(direction, 5).flatMap((run) =>
    [1, 2, 3].flatMap((hole) => [holed(run, hole, 'other'), holed(run, hole, 'empty')]),
  );
  const roundTheEdge = runs(direction, 4)
    .filter((run) => !run.every(isOnBoard))
    .flatMap((run) => endingAnywhere(run.map(wrapped)).map((pattern) => [pattern]));
  const alone = CELLS.map((last) => [{ last, own: [] }]);
  const carried = carriedOver(direction).map((own) => anyOf(endingAnywhere(own)));
  return [...alone, ...threes, ...split, ...roundTheEdge, ...carried];
}

/** The end of one line and the start of the next, for a scan of the grid that keeps its count. */
function carriedOver(direction: Direction): Cell[][] {
  if (direction !== 'horizontal' && direction !== 'vertical') return [];
  const scan = (cells: Cell[]): Cell[] =>
    direction === 'horizontal' ? cells : cells.toSorted((a, b) => a.column - b.column);
  const upsideDown = CELLS.map(({ row, column }) => ({ row: ROWS - 1 - row, column }));
  const length = direction === 'horizontal' ? COLUMNS : ROWS;
  return [scan(CELLS), scan(upsideDown)].flatMap((order) =>
    [1, 3].flatMap((line) =>
      [1, 2, 3].map((k) => order.slice(line * length - k, line * length - k + 4)),
    ),
  );
}

/** Wins and losses mixed, fewest discs first. */
export function positions(direction: Direction, random: Random): Position[] {
  const find = (patterns: readonly Pattern[], wins: boolean, first: Player): Position[] => {
    for (const player of [first, opponent(first)]) {
      for (const pattern of patterns) {
        const { last } = pattern;
        const suits = (board: Board): boolean =>
          DIRECTIONS.every(
            (other) => isAligned(board, last, other) === (wins && other === direction),
          );
        const board = reach(pattern, player, random, suits);
        if (board) return [{ board, last, player, wins }];
      }
    }
    return [];
  };
  const found = [
    ...winning(direction).flatMap((pattern) => find([pattern], true, random.choice(PLAYERS))),
    ...losing(direction, random).flatMap((patterns) =>
      find(patterns, false, random.choice(PLAYERS)),
    ),
  ];
  // The first few settle whether a convention is worth pursuing, so they include wins.
  const sorted = found.toSorted((a, b) => discsOn(a.board) - discsOn(b.board));
  return [...new Set([...sorted.filter(({ wins }) => wins).slice(0, 3), ...sorted])];
}
