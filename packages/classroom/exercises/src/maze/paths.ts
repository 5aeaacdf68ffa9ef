import { equal, isSequence, repr } from '@nsi/grader';
import type { Case, Task, Trial, Value, Verdict } from '@nsi/grader';
import type { Cell, Size } from '@nsi/grid';
import { isOpen, isPerfect, solve, toText, whyNotPerfect, type Maze } from '@nsi/maze';
import type { Random } from '@nsi/rng';
import { range } from '../range';
import { cellsOf, drawMaze, mazeWith, passagesOf, pointOf, wallBetween, wallsOf } from './plan';

interface Inspection extends Case {
  readonly maze: Maze;
}

interface Journey extends Inspection {
  readonly args: readonly [passages: readonly Value[], start: Value, goal: Value];
}

const SIZES: Size[] = [
  { rows: 1, columns: 3 },
  { rows: 2, columns: 1 },
  { rows: 2, columns: 2 },
  { rows: 2, columns: 3 },
  { rows: 4, columns: 3 },
  { rows: 4, columns: 5 },
];

/** Perfect, with loops, cut apart, and with one passage moved. */
const drawMazes = (random: Random): Maze[] =>
  SIZES.flatMap((size) =>
    [0, 0, 1, 2].flatMap((opened) =>
      [0, 1].map((closed) => drawMaze(size, random, opened, closed)),
    ),
  );

/** Every maze of 3 × 2 that has five passages, as a perfect one does, or six. */
function smallMazes(): Maze[] {
  const size = { rows: 2, columns: 3 };
  const walls = wallsOf(mazeWith(size, []), false);
  return range(walls.length).flatMap((last) =>
    range(last + 1).map((first) => {
      const open = walls.filter((_, index) => index !== first && index !== last);
      return mazeWith(size, open);
    }),
  );
}

/** One part has a loop: no cell is alone, and the count of passages is right. */
const IN_TWO_PARTS: Maze[] = [
  { rows: 3, columns: 2, passages: ['32', '10', '10'] },
  { rows: 3, columns: 2, passages: ['10', '32', '10'] },
];

const TOP = { row: 0, column: 1 };
const BOTTOM = { row: 2, column: 0 };
const CORNERS = [
  { row: 5, column: 0 },
  { row: 0, column: 7 },
];

const picture = ({ maze }: Inspection): string => toText(maze, { doors: false });

export const estParfait: Task<Inspection> = {
  id: 'est_parfait',
  points: 4,
  stage: 2,
  parameters: ['largeur', 'hauteur', 'passages'],
  statement: {
    fr: 'Renvoyer True si ce labyrinthe est parfait, et False s’il a une boucle ou une cellule inaccessible. Chaque passage figure une seule fois dans la liste, qui ne doit pas être modifiée.',
    en: 'Return True if this maze is perfect, and False if it has a loop or a cell that cannot be reached. Each passage is in the list once, and the list must not be changed.',
  },
  example: `
>>> passages = [((1, 0), (0, 0))]
>>> montre(3, 1, passages)
+--+--+--+
|     |  |
+--+--+--+
>>> est_parfait(3, 1, passages)
False
>>> est_parfait(3, 1, passages + [((1, 0), (2, 0))])
True`,
  cases: ({ random }) =>
    [
      mazeWith({ rows: 1, columns: 1 }, []),
      ...smallMazes(),
      ...IN_TWO_PARTS,
      ...drawMazes(random),
    ].map((maze) => ({
      args: [maze.columns, maze.rows, passagesOf(maze, random)],
      expected: isPerfect(maze),
      maze,
    })),
  picture,
  mistakes: [
    {
      id: 'passages-only-counted',
      name: { fr: 'passages seulement comptés', en: 'passages only counted' },
      when: ({ maze, result }) =>
        result === true && wallsOf(maze, true).length === maze.rows * maze.columns - 1,
    },
    {
      id: 'loop-accepted',
      name: { fr: 'boucle acceptée', en: 'a loop accepted' },
      when: ({ maze, result }) => result === true && whyNotPerfect(maze)?.reason === 'loop',
    },
  ],
};

const IS_PATH = `isinstance(resultat, (list, tuple)) and (lambda c: (
    c[:1] + c[-1:] == [depart, arrivee] and len(set(c)) == len(c)
    and all((a, b) in passages or (b, a) in passages for a, b in zip(c, c[1:]))
))([tuple(cellule) for cellule in resultat])`;

function journey(maze: Maze, [start, goal]: readonly Cell[], random: Random): Journey {
  const path = solve(maze, start, goal);
  return {
    args: [passagesOf(maze, random), pointOf(maze, start), pointOf(maze, goal)],
    expected: path?.map((cell) => pointOf(maze, cell)) ?? null,
    check: path ? IS_PATH : 'resultat is None',
    maze,
  };
}

const endsOf = (path: Value): Value =>
  isSequence(path) ? [...path.slice(0, 1), ...path.slice(-1)] : null;

/** Whether the cells lead from one point to the other through open walls, each cell once. */
function leads(maze: Maze, path: Value, from: Value, to: Value): boolean {
  if (!isSequence(path) || !equal(endsOf(path), [from, to])) return false;
  const walls = path.slice(1).map((point, index) => wallBetween(maze, [path[index], point]));
  return (
    walls.every((wall) => wall !== undefined && isOpen(maze, wall.from, wall.side)) &&
    path.every((point, index) => path.findIndex((other) => equal(other, point)) === index)
  );
}

function judgePath(trial: Trial<Journey>): boolean | Verdict {
  const { maze, args, expected = null, result } = trial;
  const [, start, goal] = args;
  if (expected === null) return result === null;
  const hasEnds = equal(endsOf(result), [start, goal]);
  return {
    passed: leads(maze, result, start, goal),
    expected: { fr: `par exemple ${repr(expected)}`, en: `for example ${repr(expected)}` },
    ...(!hasEnds && {
      check: 'resultat and (tuple(resultat[0]), tuple(resultat[-1])) == (depart, arrivee)',
    }),
  };
}

export const trouveChemin: Task<Journey> = {
  id: 'trouve_chemin',
  points: 4,
  stage: 2,
  parameters: ['passages', 'depart', 'arrivee'],
  statement: {
    fr: 'Renvoyer la liste des cellules d’un chemin qui va de depart à arrivee, tous deux compris, en suivant les passages et sans repasser par une cellule ; renvoyer None s’il n’y en a pas. Le labyrinthe n’est pas toujours parfait, et tout chemin convient. Ne pas modifier la liste.',
    en: 'Return the list of the cells of a path from depart to arrivee, both included, that follows the passages and never comes back to a cell; return None if there is none. The maze is not always perfect, and any path will do. Do not change the list.',
  },
  example: `
>>> trouve_chemin([((1, 0), (0, 0)), ((1, 0), (1, 1))], (0, 0), (1, 1))
[(0, 0), (1, 0), (1, 1)]`,
  cases: ({ random }) => [
    ...drawMazes(random).map((maze) => journey(maze, random.sample(cellsOf(maze), 2), random)),
    ...IN_TWO_PARTS.flatMap((maze) =>
      [
        [TOP, BOTTOM],
        [BOTTOM, TOP],
        [TOP, TOP],
      ].map((ends) => journey(maze, ends, random)),
    ),
    ...[0, 0, 3].map((opened) =>
      journey(drawMaze({ rows: 6, columns: 8 }, random, opened), CORNERS, random),
    ),
  ],
  judge: judgePath,
  picture,
  mistakes: [
    {
      id: 'path-reversed',
      name: { fr: 'chemin à l’envers', en: 'the path backwards' },
      when: ({ maze, args: [, start, goal], result }) => leads(maze, result, goal, start),
    },
    {
      id: 'one-way-passages',
      name: { fr: 'passages pris dans un seul sens', en: 'passages taken one way only' },
      when: ({ args: [passages], expected, result, error }) =>
        !error &&
        result === null &&
        isSequence(expected) &&
        expected
          .slice(1)
          .some((to, index) => passages.some((p) => equal(p, [to, expected[index]]))),
    },
  ],
};
