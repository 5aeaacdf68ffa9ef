// The positions on which functions are tried. Each is that of a game, so every case is legal.
import { winningCells, type Board, type Disc } from '@nsi/connect4';
import { PLAYERS, type Player } from '@nsi/core';
import type { Cell, Direction } from '@nsi/grid';
import { Random } from '@nsi/rng';
import { script, type Plan } from '../connect4-console/games/script';
import {
  CELLS,
  columnOf,
  discsAfter,
  lines,
  rowOf,
  SPILLS,
  WRAPS,
} from '../connect4-console/games/shapes';
import type { Line } from '../connect4-console/games/shapes';
import { range } from '../range';
import { COLUMNS, discsOn, ROWS } from './convention';

/** A game just after `player` dropped a disc in `last`. */
export interface Position {
  readonly board: Board;
  readonly last: Cell;
  readonly player: Player;
  readonly wins: boolean;
}

type Pattern = Omit<Plan, 'player'>;

export const cellOf = (cell: number): Cell => ({
  row: ROWS - 1 - rowOf(cell),
  column: columnOf(cell),
});

export function boardAfter(moves: readonly number[]): Board {
  const discs = discsAfter(moves) as Disc[];
  return range(ROWS).map((row) =>
    range(COLUMNS).map((column) => discs[(column + 1) * ROWS - 1 - row]),
  );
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
    const moves = heights.with(column, height).flatMap((count, at) => range(count).map(() => at));
    const board = boardAfter(random.sample(moves, moves.length));
    if (winningCells(board).length === 0) return board;
  }
}

export const inDirection = (direction: Direction, shapes: readonly Line[]): (readonly number[])[] =>
  shapes.filter((shape) => shape.direction === direction).map(({ cells }) => cells);

const endingAnywhere = (own: readonly number[]): Pattern[] => own.map((last) => ({ last, own }));

function winning(direction: Direction): Pattern[] {
  const longer = inDirection(direction, [5, 6, 7].flatMap(lines));
  return [
    ...inDirection(direction, lines(4)).flatMap(endingAnywhere),
    ...longer.map((own) => ({ own, last: own[own.length >> 1] })),
  ];
}

/** Every way to nearly win. Of each entry's patterns, one that a game can reach is kept. */
function losing(direction: Direction): Pattern[][] {
  const holed = (run: readonly number[], hole: number): Pattern[][] =>
    [{ rival: [run[hole]] }, { empty: [run[hole]] }].map((filling) =>
      endingAnywhere(run.toSpliced(hole, 1)).map((pattern) => ({ ...pattern, ...filling })),
    );
  const alone = CELLS.map((last) => endingAnywhere([last]));
  const threes = inDirection(direction, lines(4)).flatMap((run) =>
    range(4).map((hole) => holed(run, hole).flat()),
  );
  const split = inDirection(direction, lines(5)).flatMap((run) =>
    [1, 2, 3].flatMap((hole) => holed(run, hole)),
  );
  const wraps = inDirection(direction, WRAPS).flatMap(endingAnywhere);
  // The end of one line and the start of the next, for a scan of the grid that keeps its count.
  const spills = direction.endsWith('scending')
    ? []
    : inDirection(direction, SPILLS).map(endingAnywhere);
  return [...alone, ...threes, ...split, ...wraps.map((pattern) => [pattern]), ...spills];
}

/** Wins and losses mixed, fewest discs first. */
export function positions(direction: Direction, random: Random): Position[] {
  const find = (patterns: readonly Pattern[], wins: boolean): Position[] => {
    for (const player of random.sample(PLAYERS, 2)) {
      for (const pattern of random.sample(patterns, patterns.length)) {
        const moves = script({ ...pattern, player }, random);
        if (moves) return [{ board: boardAfter(moves), last: cellOf(pattern.last), player, wins }];
      }
    }
    return [];
  };
  const sorted = [
    ...winning(direction).flatMap((pattern) => find([pattern], true)),
    ...losing(direction).flatMap((patterns) => find(patterns, false)),
  ].sort((a, b) => discsOn(a.board) - discsOn(b.board));
  // The first few settle whether a convention is worth pursuing, so they include wins.
  return [...new Set([...sorted.filter(({ wins }) => wins).slice(0, 3), ...sorted])];
}
