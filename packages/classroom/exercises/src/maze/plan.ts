// Between the engine's mazes, with row 0 on top, and the pupil's, with (0, 0) at the bottom left.
import { isSequence, tuple, type Value } from '@nsi/grader';
import { createGrid, isInside, isSameCell, neighbour, SIDES } from '@nsi/grid';
import type { Cell, Side, Size } from '@nsi/grid';
import { ALGORITHMS, applyStep, generate, initialMaze, isOpen, type Maze } from '@nsi/maze';
import type { Random } from '@nsi/rng';

/** The wall on one side of a cell. */
export interface Wall {
  readonly from: Cell;
  readonly side: Side;
}

export const DIRECTIONS: Record<Side, string> = {
  left: 'gauche',
  right: 'droite',
  down: 'bas',
  up: 'haut',
};

export const cellsOf = (size: Size): Cell[] => createGrid(size, (cell) => cell).flat();

export const pointOf = ({ rows }: Size, { row, column }: Cell): readonly [x: number, y: number] =>
  tuple(column, rows - 1 - row);

/** The cell that a value stands for, if it is one of the grid. */
function cellAt(size: Size, point: Value): Cell | undefined {
  const [x, y] = isSequence(point) && point.length === 2 ? point : [];
  if (typeof x !== 'number' || typeof y !== 'number') return undefined;
  const cell = { row: size.rows - 1 - y, column: x };
  return isInside(size, cell) ? cell : undefined;
}

/** The wall between two points, if they are neighbouring cells of the grid. */
export function wallBetween(size: Size, points: Value): Wall | undefined {
  const ends = itemsOf(points);
  if (ends?.length !== 2) return undefined;
  const [from, to] = ends.map((point) => cellAt(size, point));
  if (!from || !to) return undefined;
  const side = SIDES.find((each) => isSameCell(neighbour(from, each), to));
  return side && { from, side };
}

/** The inner walls that are open, or those that are closed. */
export function wallsOf(maze: Maze, open: boolean): Wall[] {
  return cellsOf(maze)
    .flatMap((from) => (['right', 'down'] as const).map((side) => ({ from, side })))
    .filter(({ from, side }) => isInside(maze, neighbour(from, side)))
    .filter(({ from, side }) => isOpen(maze, from, side) === open);
}

export function mazeWith({ rows, columns }: Size, openings: readonly Wall[]): Maze {
  return openings.reduce(
    (maze, wall) =>
      applyStep(maze, { type: 'opened', ...wall, to: neighbour(wall.from, wall.side) }),
    initialMaze({ rows, columns, seed: 0 }),
  );
}

/** The pupil's list of passages, in any order and either way round. */
export function passagesOf(maze: Maze, random: Random): Value[] {
  const passages = wallsOf(maze, true).map(({ from, side }) => {
    const ends = [from, neighbour(from, side)].map((cell) => pointOf(maze, cell));
    return tuple(...random.sample(ends, 2));
  });
  return random.sample(passages, passages.length);
}

/** A perfect maze, in which some more walls are then opened and some passages closed. */
export function drawMaze(size: Size, random: Random, opened = 0, closed = 0): Maze {
  const algorithm = random.choice(ALGORITHMS);
  const maze = generate({ ...size, algorithm, seed: random.getrandbits(32) });
  const [passages, walls] = [wallsOf(maze, true), wallsOf(maze, false)];
  return mazeWith(size, [
    ...random.sample(passages, Math.max(0, passages.length - closed)),
    ...random.sample(walls, Math.min(walls.length, opened)),
  ]);
}

/** The items of a list, a tuple or a set. */
export function itemsOf(value: Value): readonly Value[] | undefined {
  if (value instanceof Set) return [...(value as Set<Value>)];
  return isSequence(value) ? value : undefined;
}
