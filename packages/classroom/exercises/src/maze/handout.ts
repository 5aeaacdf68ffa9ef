import { generate, isOpen } from '@nsi/maze';
import type { Point, Shape } from '@nsi/turtle';
import { byChance, LIST_OR_TUPLE, type Handout } from '../handout';
import { range } from '../range';
import { INK, label, line, QUIET } from '../shapes';
import given from './given.py';

const [WIDTH, HEIGHT, SIDE] = [5, 3, 56];
const maze = generate({ columns: WIDTH, rows: HEIGHT, seed: 3 });

const wall = (...corners: Point[]): Shape =>
  line(
    corners.map(([x, y]) => [SIDE * x, SIDE * y]),
    INK,
    3,
  );

const shapes = [
  wall([0, 0], [WIDTH, 0], [WIDTH, HEIGHT], [0, HEIGHT], [0, 0]),
  ...range(WIDTH * HEIGHT).flatMap((index) => {
    const [x, y] = [index % WIDTH, Math.floor(index / WIDTH)];
    const cell = { row: HEIGHT - 1 - y, column: x };
    return [
      label([SIDE * (x + 0.5), SIDE * (y + 0.5)], `(${x},${y})`, QUIET),
      ...(isOpen(maze, cell, 'left') ? [] : [wall([x, y], [x, y + 1])]),
      ...(isOpen(maze, cell, 'down') ? [] : [wall([x, y], [x + 1, y])]),
    ];
  }),
];

export const handout: Handout = {
  given,
  illustration: { shapes },
  free: [LIST_OR_TUPLE],
  tasks: {
    avancer: { example: '>>> avancer(3, 1, "haut")\n(3, 2)' },
    directions_possibles: {
      example: ">>> directions_possibles(1, 0, 3, 2, [(0, 0), (1, 0)])\n['droite', 'haut']",
    },
    genere_labyrinthe: {
      example: byChance(`
>>> passages = genere_labyrinthe(2, 2)
>>> # … [((0, 0), (1, 0)), ((1, 0), (1, 1)), ((1, 1), (0, 1))]
>>> len(passages)
3`),
      free: {
        fr: 'l’ordre des passages, et celui des deux cellules de chacun.',
        en: 'the order of the passages, and of the two cells of each.',
      },
    },
    est_parfait: {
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
    },
    trouve_chemin: {
      example: `
>>> trouve_chemin([((1, 0), (0, 0)), ((1, 0), (1, 1))], (0, 0), (1, 1))
[(0, 0), (1, 0), (1, 1)]`,
    },
  },
};
