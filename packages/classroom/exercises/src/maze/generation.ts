import { repr, type Case, type Context, type Task, type Trial, type Verdict } from '@nsi/grader';
import type { Size } from '@nsi/grid';
import { toText, whyNotPerfect, type Flaw, type Maze } from '@nsi/maze';
import { byChance } from '../handout';
import { nameIn } from '../python';
import { drawMaze, itemsOf, mazeWith, passagesOf, pointOf, wallBetween, wallsOf } from './plan';

interface Order extends Case {
  readonly grid: Size;
}

/** Width and height. Each case has its own seed, so those that repeat give other mazes. */
const SIZES = '1x1 2x1 1x2 4x1 1x4 2x2 2x2 3x2 2x3 3x3 3x3 3x3 4x4 4x4 5x3 3x5 8x6 6x8';

/** How many different mazes come of ten calls. */
const variety = (name: string): string =>
  `len({frozenset(frozenset(map(tuple, p)) for p in ${name}(4, 4)) for _ in range(10)})`;

/** One passage fewer than cells, each between neighbours, and spreading from (0, 0) to them all. */
const IS_PERFECT = `isinstance(resultat, (list, tuple, set)) and (lambda passages, vues: (
    len(passages) == largeur * hauteur - 1
    and all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in resultat)
    and not any(vues.update(*[p for p in passages if p & vues]) for _ in passages)
    and vues == {(x, y) for x in range(largeur) for y in range(hauteur)}
))({frozenset(map(tuple, p)) for p in resultat}, {(0, 0)})`;

const PERFECT = { fr: 'un labyrinthe parfait', en: 'a perfect maze' };

/** The pupil's maze, unless her result holds something that is no passage of the grid. */
function mazeOf({ grid, result }: Trial<Order>): Maze | undefined {
  const walls = itemsOf(result)?.map((passage) => wallBetween(grid, passage));
  return walls?.every((wall) => wall !== undefined) ? mazeWith(grid, walls) : undefined;
}

function flawOf(trial: Trial<Order>): Flaw['reason'] | undefined {
  const maze = mazeOf(trial);
  return maze && whyNotPerfect(maze)?.reason;
}

function judge(trial: Trial<Order>, { program }: Context): boolean | Verdict {
  const maze = mazeOf(trial);
  if (!maze) {
    const message = {
      fr: 'Il faut renvoyer une liste de passages, chacun reliant deux cellules voisines de la grille.',
      en: 'The result must be a list of passages, each between two neighbouring cells of the grid.',
    };
    return { passed: false, message, expected: PERFECT };
  }
  const flaw = whyNotPerfect(maze);
  if (flaw) {
    const needed = maze.rows * maze.columns - 1;
    const cell = repr(pointOf(maze, flaw.cell));
    const message =
      flaw.reason === 'loop'
        ? { fr: `La cellule ${cell} est sur une boucle.`, en: `The cell ${cell} is on a loop.` }
        : {
            fr: `La cellule ${cell} est inaccessible depuis (0, 0).`,
            en: `The cell ${cell} cannot be reached from (0, 0).`,
          };
    return {
      passed: false,
      message,
      expected: PERFECT,
      got: toText(maze, { doors: false }),
      // Where the count is enough to show the fault, it makes a plainer assertion.
      ...(wallsOf(maze, true).length !== needed && {
        check: `len({frozenset(map(tuple, passage)) for passage in resultat}) == ${needed}`,
      }),
    };
  }
  if (trial.inspect !== undefined && trial.inspected === null) {
    const review = {
      fr: 'elle échoue parfois quand on l’appelle plusieurs fois de suite.',
      en: 'it sometimes fails when it is called several times in a row.',
    };
    return { passed: true, review };
  }
  if (trial.inspected !== 1) return true;
  return {
    passed: false,
    message: { fr: 'Le labyrinthe doit être tiré au hasard.', en: 'The maze must be random.' },
    expected: { fr: 'des labyrinthes différents', en: 'different mazes' },
    got: { fr: 'dix fois le même', en: 'the same one ten times' },
    assertion: `assert ${variety(nameIn(program, 'genere_labyrinthe'))} > 1`,
  };
}

export const genereLabyrinthe: Task<Order> = {
  id: 'genere_labyrinthe',
  points: 6,
  parameters: ['largeur', 'hauteur'],
  statement: {
    fr: 'Renvoyer la liste des passages d’un labyrinthe parfait tiré au hasard. La méthode est libre. En voici une : partir de (0, 0) ; ouvrir un passage vers une voisine non visitée, choisie au hasard, et s’y rendre ; s’il n’y en a pas, reculer d’une cellule ; s’arrêter quand tout est visité.',
    en: 'Return the list of the passages of a random perfect maze. Any method will do. Here is one: start at (0, 0); open a passage to an unvisited neighbour, chosen at random, and go there; if there is none, go back one cell; stop when every cell is visited.',
  },
  example: byChance(`
>>> passages = genere_labyrinthe(2, 2)
>>> # … [((0, 0), (1, 0)), ((1, 0), (1, 1)), ((1, 1), (0, 1))]
>>> len(passages)
3`),
  free: {
    fr: 'l’ordre des passages, et celui des deux cellules de chacun.',
    en: 'the order of the passages, and of the two cells of each.',
  },
  cases: ({ random }) =>
    SIZES.split(' ').map((text, index, all) => {
      const [columns, rows] = text.split('x').map(Number);
      const grid = { rows, columns };
      return {
        args: [columns, rows],
        expected: passagesOf(drawMaze(grid, random), random),
        check: IS_PERFECT,
        ...(index === all.indexOf('4x4') && { inspect: variety('fonction') }),
        size: rows * columns,
        grid,
      };
    }),
  judge,
  mistakes: [
    {
      id: 'cells-unreached',
      name: { fr: 'cellules jamais atteintes', en: 'cells never reached' },
      when: (trial) => flawOf(trial) === 'unreachable',
    },
    {
      id: 'loop-opened',
      name: {
        fr: 'passage ouvert vers une cellule déjà visitée',
        en: 'a passage opened to a visited cell',
      },
      when: (trial) => flawOf(trial) === 'loop',
    },
    {
      id: 'not-random',
      name: { fr: 'tirage qui n’est pas au hasard', en: 'a draw that is not random' },
      when: ({ inspected }) => inspected === 1,
    },
  ],
};
