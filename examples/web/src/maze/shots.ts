import type { Text } from '@nsi/core';
import * as maze from '@nsi/maze';
import { CELL_SIZE, type Cell, type Maze, type Step } from '@nsi/maze';
import { fillDisc, strokePath, type Pen } from '../shared/canvas';
import { paintDrawing } from '../shared/drawing';
import type { Shot } from '../shared/film';
import './maze.css';

const MARGIN = 1.2 * CELL_SIZE;
const ROCK = '#7873d6';
/** The floor of a cell, after the last step that touched it. */
const FLOORS = { opened: '#ffe9a8', 'went-back': 'white', closed: 'white', walked: '#bdb9f5' };

const centreOf = ({ row, column }: Cell): number[] => [
  (column + 0.5) * CELL_SIZE,
  (row + 0.5) * CELL_SIZE,
];

function shot(walls: Maze, caption: Text, floors: string[][] | null, path: readonly Cell[]): Shot {
  const [width, height] = [walls.columns * CELL_SIZE, walls.rows * CELL_SIZE];
  function draw(pen: Pen): void {
    pen.translate(MARGIN, MARGIN / 2);
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, width, height);
    floors?.forEach((colours, row) =>
      colours.forEach((colour, column) => {
        pen.fillStyle = colour;
        pen.fillRect(column * CELL_SIZE, row * CELL_SIZE, CELL_SIZE + 0.4, CELL_SIZE + 0.4);
      }),
    );
    paintDrawing(pen, maze.toDrawing(walls));
    const points = path.map(centreOf);
    const head = points.at(-1);
    if (!head) return;
    strokePath(pen, '#e4572e', 6, `M${points.join('L')}`);
    fillDisc(pen, '#1c2143', head[0], head[1], 8);
    fillDisc(pen, '#ff7a4d', head[0], head[1], 6);
  }
  return { width: width + 2 * MARGIN, height: height + MARGIN, caption, draw };
}

function markFloors(floors: string[][], { type, from, to }: Step): void {
  const isDug = (cell: Cell): boolean =>
    ![ROCK, FLOORS.walked].includes(floors[cell.row][cell.column]);
  for (const cell of type === 'went-back' ? [from] : [from, to]) {
    if (type === 'went-back' || !isDug(cell)) floors[cell.row][cell.column] = FLOORS[type];
  }
}

/** The maze is built one step a shot, then its shortest path is followed one cell a shot. */
export function* shots(options: maze.Options): Generator<Shot, void> {
  let walls = maze.initialMaze(options);
  const floor = options.algorithm === 'division' ? FLOORS.closed : ROCK;
  const floors = walls.passages.map(() => new Array<string>(walls.columns).fill(floor));
  const building = { fr: 'Le labyrinthe se construit…', en: 'The maze is being built…' };
  for (const step of maze.steps(options)) {
    walls = maze.applyStep(walls, step);
    markFloors(floors, step);
    yield shot(walls, building, floors, [step.to]);
  }

  const built = {
    fr: 'Le labyrinthe est prêt. « Lecture » en montre la solution.',
    en: 'The maze is ready. "Play" shows its solution.',
  };
  yield { ...shot(walls, built, null, []), isStop: true };

  const path = maze.solve(walls) ?? [];
  const solving = { fr: "De l'entrée à la sortie…", en: 'From the entrance to the exit…' };
  for (let length = 1; length < path.length; length++) {
    yield shot(walls, solving, null, path.slice(0, length));
  }
  const { deadEnds, cells } = maze.statistics(walls);
  const solved = {
    fr: `Cases du plus court chemin : ${path.length} sur ${cells}. Impasses : ${deadEnds}.`,
    en: `Cells on the shortest path: ${path.length} of ${cells}. Dead ends: ${deadEnds}.`,
  };
  yield shot(walls, solved, null, path);
}
