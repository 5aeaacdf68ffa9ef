import { equal, repr, type Case, type Task, type Value } from '@nsi/grader';
import { createGrid, formatGrid, isInside, isSameCell, neighbour, SIDES } from '@nsi/grid';
import type { Cell, Side, Size } from '@nsi/grid';
import { range } from '../range';
import { cellsOf, DIRECTIONS, itemsOf, pointOf } from './plan';

interface Stop extends Case {
  readonly expected: readonly string[];
  readonly grid: Size;
  readonly cell: Cell;
  readonly visited: readonly Cell[];
}

interface Move extends Case {
  readonly args: readonly [x: number, y: number, direction: string];
  readonly expected: readonly [x: number, y: number];
}

const SIZES: Size[] = [
  { rows: 1, columns: 1 },
  { rows: 2, columns: 4 },
  { rows: 4, columns: 2 },
  { rows: 3, columns: 3 },
];

function stop(grid: Size, cell: Cell, others: readonly Cell[]): Stop {
  const visited = [...others.filter((other) => !isSameCell(other, cell)), cell];
  const isFree = (next: Cell): boolean =>
    isInside(grid, next) && !visited.some((other) => isSameCell(other, next));
  const expected = SIDES.filter((side) => isFree(neighbour(cell, side))).map(
    (side) => DIRECTIONS[side],
  );
  const points = visited.map((each) => pointOf(grid, each));
  return {
    args: [...pointOf(grid, cell), grid.columns, grid.rows, points],
    expected,
    check: `isinstance(resultat, (list, tuple, set)) and sorted(resultat) == ${repr(expected.toSorted())}`,
    grid,
    cell,
    visited,
  };
}

/** The sides that the result has and should not, or lacks. */
function wrongSides({ expected, result }: Stop & { result: Value }): Side[] {
  const got = itemsOf(result) ?? [];
  return SIDES.filter(
    (side) => got.includes(DIRECTIONS[side]) !== expected.includes(DIRECTIONS[side]),
  );
}

function draw({ grid, cell, visited }: Stop): string {
  const marks = createGrid(grid, (place) => {
    if (isSameCell(place, cell)) return 'o';
    return visited.some((other) => isSameCell(other, place)) ? '#' : '.';
  });
  return formatGrid(marks, String, ' ');
}

export const directionsPossibles: Task<Stop> = {
  id: 'directions_possibles',
  points: 4,
  parameters: ['x', 'y', 'largeur', 'hauteur', 'cellules_visitees'],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer, dans un ordre quelconque, la liste des directions qui mènent de la cellule (x, y) à une cellule voisine située dans la grille et absente de la liste cellules_visitees. Ne pas modifier cette liste.',
    en: 'Return, in any order, the list of the directions that lead from the cell (x, y) to a neighbouring cell that is inside the grid and not in the list cellules_visitees. Do not change that list.',
  },
  example: ">>> directions_possibles(1, 0, 3, 2, [(0, 0), (1, 0)])\n['droite', 'haut']",
  cases: ({ random }) => [
    ...SIZES.flatMap((grid) =>
      cellsOf(grid).flatMap((cell) => {
        const some = cellsOf(grid).filter(() => random.random() < 0.5);
        return [stop(grid, cell, []), stop(grid, cell, some)];
      }),
    ),
    // Every choice of visited neighbours, round a cell whose x and y differ.
    ...range(16).map((bits) => {
      const cell = { row: 1, column: 3 };
      const sides = SIDES.filter((_, index) => (bits >> index) % 2 === 1);
      const visited = sides.map((side) => neighbour(cell, side));
      return stop({ rows: 4, columns: 5 }, cell, visited);
    }),
  ],
  judge: (trial) =>
    itemsOf(trial.result)?.length === trial.expected.length && wrongSides(trial).length === 0,
  picture: (example) => ({
    fr: `${draw(example)}\no : la cellule (x, y) ; # : une cellule visitée`,
    en: `${draw(example)}\no: the cell (x, y); #: a visited cell`,
  }),
  mistakes: [
    {
      id: 'first-direction-only',
      name: { fr: 'une seule direction trouvée', en: 'only one direction found' },
      when: ({ result, expected }) => expected.length > 1 && itemsOf(result)?.length === 1,
    },
    {
      id: 'outside-the-grid',
      name: { fr: 'direction qui sort de la grille', en: 'a direction that leaves the grid' },
      when: (trial) =>
        wrongSides(trial).length > 0 &&
        wrongSides(trial).every((side) => !isInside(trial.grid, neighbour(trial.cell, side))),
    },
    {
      id: 'up-test-wrong',
      name: { fr: 'test de la direction « haut » faux', en: 'a wrong test for "haut"' },
      when: (trial) => equal(wrongSides(trial), ['up']),
    },
  ],
};

export const avancer: Task<Move> = {
  id: 'avancer',
  points: 2,
  parameters: ['x', 'y', 'direction'],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer la cellule voisine de (x, y) dans cette direction, sans se soucier des murs ni des bords.',
    en: 'Return the cell next to (x, y) in this direction, with no regard for walls or edges.',
  },
  example: '>>> avancer(3, 1, "haut")\n(3, 2)',
  cases: ({ random }) => {
    const grid = { rows: 12, columns: 12 };
    const corner = { row: 11, column: 0 };
    return [corner, ...random.sample(cellsOf(grid), 5)].flatMap((cell) =>
      SIDES.map((side) => ({
        args: [...pointOf(grid, cell), DIRECTIONS[side]],
        expected: pointOf(grid, neighbour(cell, side)),
      })),
    );
  },
  mistakes: [
    {
      id: 'y-downward',
      name: { fr: 'axe des y dirigé vers le bas', en: 'the y axis pointing down' },
      when: ({ args: [x, y], expected, result }) => equal(result, [x, 2 * y - expected[1]]),
    },
  ],
};
