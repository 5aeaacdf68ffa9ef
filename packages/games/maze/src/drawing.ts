import type { Cell } from '@nsi/grid';
import { toSvg as render, type Drawing, type Line, type Point, type Shape } from '@nsi/turtle';
import { entranceOf, exitOf, type Maze } from './maze';
import { planOf, type PictureOptions } from './plan';

/** The side of a cell in a drawing. */
export const CELL_SIZE = 24;

const WALL = { colour: '#1f2937', width: 3 };
const PATH = { colour: '#e4572e', width: 6 };
const ARROW_COLOUR = '#1b8a5a';

/** The maze as a turtle's drawing. Its top left corner is the origin, so all of it has y ≤ 0. */
export function toDrawing(maze: Maze, given: PictureOptions = {}): Drawing {
  const { path, doors, hasWallAbove, hasWallLeftOf } = planOf(maze, given);
  const shapes: Shape[] = [];
  const addWall = (from: Point, to: Point): void => {
    shapes.push({ type: 'line', points: [from, to], colour: WALL.colour, width: WALL.width });
  };

  for (let row = 0; row <= maze.rows; row++) {
    for (const [from, to] of runs(maze.columns, (column) => hasWallAbove(row, column))) {
      addWall(corner(row, from), corner(row, to));
    }
  }
  for (let column = 0; column <= maze.columns; column++) {
    for (const [from, to] of runs(maze.rows, (row) => hasWallLeftOf(row, column))) {
      addWall(corner(from, column), corner(to, column));
    }
  }
  if (doors) shapes.push(arrow(entranceOf(maze), -1), arrow(exitOf(maze), 1));
  if (path.length > 0) shapes.push(trace(path));
  return { shapes };
}

/** The maze as an SVG image. */
export function toSvg(maze: Maze, given: PictureOptions = {}): string {
  return render(toDrawing(maze, given), { title: `${maze.rows} × ${maze.columns}` });
}

/** Where each unbroken stretch of wall starts and ends. */
function* runs(length: number, isWall: (index: number) => boolean): Generator<[number, number]> {
  for (let index = 0, start = 0; index <= length; index++) {
    if (index < length && isWall(index)) continue;
    if (start < index) yield [start, index];
    start = index + 1;
  }
}

function corner(row: number, column: number): Point {
  return [column * CELL_SIZE, 0 - row * CELL_SIZE]; // not -0, which JSON cannot hold
}

function centre({ row, column }: Cell): Point {
  return corner(row + 0.5, column + 0.5);
}

/** Points to the right, from beside a cell. */
function arrow({ row, column }: Cell, offset: number): Shape {
  const [x, y] = centre({ row, column: column + offset });
  const points: Point[] = [
    [x - 6, y + 7],
    [x + 7, y],
    [x - 6, y - 7],
  ];
  return { type: 'polygon', points, colour: ARROW_COLOUR };
}

function trace(path: readonly Cell[]): Line {
  // A lone point would not show.
  const cells = path.length === 1 ? [path[0], path[0]] : path;
  return { type: 'line', points: cells.map(centre), ...PATH };
}
