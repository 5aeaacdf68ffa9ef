import { equal, isSequence, repr, tuple } from '@nsi/grader';
import type { Case, Mistake, Task, Trial, Verdict } from '@nsi/grader';
import type { Cell, Screen } from '@nsi/grid';
import type { Random } from '@nsi/rng';
import { fromScreen, SCREEN, toScreen } from '@nsi/tetris';
import { range } from '../range';

interface Place {
  readonly screen: Screen;
  readonly cell: Cell;
}

type Pair = readonly [number, number];
type Conversion = Case & Place & { readonly expected: Pair };

const GRID = ['origine_grille_x', 'origine_grille_y', 'dimension_case', 'nombre_lignes_grille'];

const isOutside = ({ screen, cell: { row, column } }: Place): boolean =>
  row < 0 || row >= screen.rows || column < 0;

/** On the exam's grid and on others: the corners, some cells within, and two outside. */
function places(random: Random): Place[] {
  const others = range(4).map(() => ({
    origin: { x: random.randint(1, 400), y: random.randint(1, 400) },
    cellSize: random.randint(7, 40),
    rows: random.randint(2, 24),
  }));
  const atZero = { origin: { x: 0, y: 0 }, cellSize: 10, rows: 4 };
  return [{ ...SCREEN, rows: 3 }, SCREEN, atZero, ...others].flatMap((screen) =>
    [
      ...[0, screen.rows - 1].flatMap((row) => [0, 9].map((column) => ({ row, column }))),
      ...range(3).map(() => ({ row: random.randrange(screen.rows), column: random.randint(1, 8) })),
      { row: -1, column: 3 },
      { row: screen.rows, column: -1 },
    ].map((cell) => ({ screen, cell })),
  );
}

function conversion(place: Place, from: Pair, to: Pair): Conversion {
  const { origin, cellSize, rows } = place.screen;
  return {
    ...place,
    args: [...from, origin.x, origin.y, cellSize, rows],
    expected: tuple(...to),
    ...(isOutside(place)
      ? { check: 'True', raises: ['AssertionError', 'ValueError', 'IndexError', 'Exception'] }
      : { check: `resultat in (${repr(tuple(...to))}, ${repr(to)})` }),
  };
}

/** The exam's own code extends the grid beyond its edges, but its text does not ask for that. */
function judge(trial: Trial<Conversion>): boolean | Verdict {
  if (equal(trial.result, trial.expected)) return true;
  const review = {
    fr: 'elle est juste dans la grille, mais ne prolonge pas le quadrillage au-delà.',
    en: 'it is right inside the grid, but does not extend the cells beyond it.',
  };
  return isOutside(trial) && { passed: true, review };
}

const SWAPPED: Mistake<Conversion> = {
  id: 'coordinates-swapped',
  name: { fr: 'coordonnées renvoyées dans le mauvais ordre', en: 'coordinates in the wrong order' },
  when: ({ result, expected }) => equal(result, expected.toReversed()),
};
const CONSTANT: Mistake<Conversion> = {
  id: 'constant-for-parameter',
  name: { fr: 'constante lue à la place d’un paramètre', en: 'a constant in place of a parameter' },
  when: ({ screen, error }) => screen !== SCREEN && !error,
};
const ROW_OFF_BY_ONE = {
  id: 'row-off-by-one',
  name: { fr: 'décalage d’une ligne', en: 'rows off by one' },
};
const UPSIDE_DOWN = {
  id: 'rows-upside-down',
  name: { fr: 'lignes comptées depuis le bas', en: 'rows counted from the bottom' },
};

export const xyVersLc: Task<Conversion & { readonly isCorner: boolean }> = {
  id: 'xy_vers_lc',
  points: 3,
  parameters: ['x', 'y', ...GRID],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer le couple (ligne, colonne) de la case qui contient le point (x, y), situé dans la grille. Une case contient son bord gauche et son bord bas, mais pas les deux autres.',
    en: 'Return the pair (row, column) of the cell that holds the point (x, y), which is inside the grid. A cell holds its left and bottom edges, but not the other two.',
  },
  example: '>>> xy_vers_lc(330, 160, 275, 50, 25, 5)\n(0, 2)',
  cases: ({ random }) =>
    places(random).flatMap(({ screen, cell }) => {
      const corner = toScreen(screen, cell);
      const last = screen.cellSize - 1;
      return [0, last, random.randint(1, last)].map((shift, index) => {
        const point = { x: corner.x + shift, y: corner.y + (index === 2 ? last - shift : shift) };
        const { row, column } = fromScreen(screen, point);
        const example = conversion({ screen, cell }, [point.x, point.y], [row, column]);
        return { ...example, isCorner: shift === 0 };
      });
    }),
  judge,
  mistakes: [
    SWAPPED,
    {
      ...ROW_OFF_BY_ONE,
      when: ({ result, cell: { row, column } }) =>
        equal(result, [row + 1, column]) || equal(result, [row - 1, column]),
    },
    {
      ...UPSIDE_DOWN,
      when: ({ result, cell, screen }) => equal(result, [screen.rows - 1 - cell.row, cell.column]),
    },
    {
      id: 'not-rounded-down',
      name: { fr: 'division non arrondie vers le bas', en: 'a division not rounded down' },
      when: ({ isCorner, result }) => !isCorner && isSequence(result),
    },
    CONSTANT,
  ],
};

export const lcVersXy: Task<Conversion> = {
  id: 'lc_vers_xy',
  points: 3,
  parameters: ['ligne', 'colonne', ...GRID],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer le couple (x, y) du coin inférieur gauche de cette case de la grille.',
    en: 'Return the pair (x, y) of the bottom left corner of this cell of the grid.',
  },
  example: '>>> lc_vers_xy(0, 2, 275, 50, 25, 5)\n(325, 150)',
  cases: ({ random }) =>
    places(random).map(({ screen, cell }) => {
      const { x, y } = toScreen(screen, cell);
      return conversion({ screen, cell }, [cell.row, cell.column], [x, y]);
    }),
  judge,
  mistakes: [
    SWAPPED,
    {
      ...ROW_OFF_BY_ONE,
      when: ({ result, expected: [x, y], screen: { cellSize } }) =>
        equal(result, [x, y + cellSize]) || equal(result, [x, y - cellSize]),
    },
    {
      ...UPSIDE_DOWN,
      when: ({ result, expected: [x], cell, screen }) =>
        equal(result, [x, screen.origin.y + cell.row * screen.cellSize]),
    },
    CONSTANT,
  ],
};
