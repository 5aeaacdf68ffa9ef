// The lines that win, and those that faulty programs take for wins.
import type { Direction } from '@nsi/grid';
import { COLUMNS, ROWS } from '../../connect4/convention';
import { range } from '../../range';

export const VICTORIES = ['victoire_ligne', 'victoire_colonne', 'victoire_diagonale'] as const;
export type Victory = (typeof VICTORIES)[number];

/** Three in a line; four with a gap; four that leave by one edge and come back by another. */
export type Illusion = 'three' | 'gap' | 'wrap';

/** Cells are numbered up each column in turn. */
export interface Line {
  readonly task: Victory;
  readonly direction: Direction;
  readonly cells: readonly number[];
}

export type Shape = Line & { readonly kind: Illusion | 'four' };

export const CELLS = range(COLUMNS * ROWS);
export const columnOf = (cell: number): number => Math.floor(cell / ROWS);
export const rowOf = (cell: number): number => cell % ROWS;

type Place = readonly [column: number, row: number];

const STRIDES: readonly [Victory, Direction, Place][] = [
  ['victoire_ligne', 'horizontal', [1, 0]],
  ['victoire_colonne', 'vertical', [0, 1]],
  ['victoire_diagonale', 'ascending', [1, 1]],
  ['victoire_diagonale', 'descending', [1, -1]],
];

const modulo = (n: number, size: number): number => ((n % size) + size) % size;
const isInside = ([column, row]: Place): boolean =>
  column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;

/** Every straight run of cells, once `fold` has brought back those that fall outside. */
function runs(length: number, fold = (place: Place): Place => place): Line[] {
  return STRIDES.flatMap(([task, direction, [right, up]]) =>
    CELLS.map((start) =>
      range(length).map((n) => fold([columnOf(start) + n * right, rowOf(start) + n * up])),
    )
      .filter((places) => places.every(isInside))
      .map((places) => ({ task, direction, cells: places.map(([x, y]) => x * ROWS + y) })),
  );
}

export const lines = (length: number): Line[] => runs(length);

export const FOURS = lines(4).map((line): Shape => ({ ...line, kind: 'four' }));
export const THREES = lines(3).map((line): Shape => ({ ...line, kind: 'three' }));

const nameOf = ({ cells }: Line): string => cells.toSorted().join();
const known = new Set(FOURS.map(nameOf));

function newWraps(fold: (place: Place) => Place): Shape[] {
  return runs(4, fold)
    .filter((run) => !known.has(nameOf(run)) && known.add(nameOf(run)))
    .map((run) => ({ ...run, kind: 'wrap' }));
}

/** Through a negative index, or a modulo. */
export const WRAPS = newWraps(([column, row]) => [modulo(column, COLUMNS), modulo(row, ROWS)]);

/** Into the next row or column, either way: a count that is not reset, or a board in one list. */
export const SPILLS = [1, -1].flatMap((way) => [
  ...newWraps(([column, row]) => [
    modulo(column, COLUMNS),
    row + way * Math.floor(column / COLUMNS),
  ]),
  ...newWraps(([column, row]) => [column + way * Math.floor(row / ROWS), modulo(row, ROWS)]).filter(
    ({ task }) => task === 'victoire_colonne',
  ),
]);

const GAPS = [5, 6, 7].flatMap(lines).flatMap(({ cells, ...line }) => {
  const inner = cells.slice(1, -1);
  const pairs = inner.flatMap((first, index) =>
    inner.slice(index + 1).map((next) => [first, next]),
  );
  const ends = [cells[0], cells[cells.length - 1]];
  return pairs.map((pair): Shape => ({ ...line, kind: 'gap', cells: [...ends, ...pair] }));
});

export const ILLUSIONS = [...THREES, ...WRAPS, ...SPILLS, ...GAPS];

/** The player in each cell after some moves, or 0. */
export function discsAfter(moves: readonly number[]): number[] {
  const discs = CELLS.map(() => 0);
  moves.forEach((column, turn) => (discs[discs.indexOf(0, column * ROWS)] = 1 + (turn % 2)));
  return discs;
}

/** The tasks of the shapes that one player fills. */
export function tasksShown(shapes: readonly Line[], moves: readonly number[]): Victory[] {
  const discs = discsAfter(moves);
  const filled = shapes.filter(({ cells }) =>
    cells.every((cell) => discs[cell] !== 0 && discs[cell] === discs[cells[0]]),
  );
  return VICTORIES.filter((task) => filled.some((shape) => shape.task === task));
}

/** The same, among the shapes that the last move completes. */
export function tasksCompleted(shapes: readonly Line[], moves: readonly number[]): Victory[] {
  const last = discsAfter(moves.slice(0, -1)).indexOf(0, moves[moves.length - 1] * ROWS);
  return tasksShown(
    shapes.filter(({ cells }) => cells.includes(last)),
    moves,
  );
}
