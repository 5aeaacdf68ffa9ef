import { createRequire } from 'node:module';
import { generate, isPerfect, type Algorithm } from '@nsi/maze';
import rot from 'rot-js';
import { timed, type Contender, type Row } from '../row';

type Cells = { right: boolean; bottom: boolean }[][];
type GenerateMaze = (width: number, height: number, closed: boolean, seed: number) => Cells;

// Its `exports` leave out its types.
const generateMaze = createRequire(import.meta.url)('generate-maze') as GenerateMaze;

const SIDE = 1000;
const CELLS = SIDE * SIDE;

/** A perfect maze has one passage fewer than it has cells. */
const verdict = (passages: number): string => String(passages === CELLS - 1);

function ours(algorithm: Algorithm): Contender {
  const work = (): ReturnType<typeof generate> =>
    generate({ rows: SIDE, columns: SIDE, seed: 42, algorithm });
  return {
    name: '@nsi/maze',
    measure: () => timed(CELLS, work, (maze) => String(isPerfect(maze))),
  };
}

/** rot-js draws walls as squares of their own, and hands each square to a callback. */
function countOpenSquares(): number {
  let open = 0;
  rot.RNG.setSeed(42);
  new rot.Map.EllerMaze(2 * SIDE + 1, 2 * SIDE + 1).create((_x, _y, wall) => (open += 1 - wall));
  return open;
}

function countPassages(rows: Cells): number {
  return rows.flat().reduce((sum, { right, bottom }) => sum + Number(!right) + Number(!bottom), 0);
}

export const mazes: Row[] = [
  {
    id: 'maze-eller',
    unit: 'cells',
    expected: 'true',
    contenders: [
      ours('eller'),
      {
        name: 'rot-js',
        measure: () => timed(CELLS, countOpenSquares, (open) => verdict(open - CELLS)),
      },
    ],
  },
  {
    id: 'maze-backtracker',
    unit: 'cells',
    expected: 'true',
    contenders: [
      ours('backtracker'),
      {
        name: 'generate-maze',
        measure: () =>
          timed(
            CELLS,
            () => generateMaze(SIDE, SIDE, true, 42),
            (rows) => verdict(countPassages(rows)),
          ),
      },
    ],
  },
];
