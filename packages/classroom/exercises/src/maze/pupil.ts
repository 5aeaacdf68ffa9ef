import type { Exercise } from '@nsi/grader';
import { generate, isOpen } from '@nsi/maze';
import type { Point, Shape } from '@nsi/turtle';
import { LIST_OR_TUPLE, NAMES } from '../handout';
import { range } from '../range';
import { INK, label, line, QUIET } from '../shapes';
import { avancer, directionsPossibles } from './explorer';
import { genereLabyrinthe } from './generation';
import given from './given.py';
import { estParfait, trouveChemin } from './paths';

const [WIDTH, HEIGHT, SIDE] = [5, 3, 56];
const shown = generate({ columns: WIDTH, rows: HEIGHT, seed: 3 });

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
      ...(isOpen(shown, cell, 'left') ? [] : [wall([x, y], [x, y + 1])]),
      ...(isOpen(shown, cell, 'down') ? [] : [wall([x, y], [x + 1, y])]),
    ];
  }),
];

export const maze: Exercise = {
  id: 'maze',
  title: { fr: 'Labyrinthe', en: 'Maze' },
  statement: {
    fr: 'Un labyrinthe est une grille de largeur × hauteur cellules, avec au moins une cellule. Une cellule est un couple (x, y) : (0, 0) est en bas à gauche, x croît vers la droite et y vers le haut. Les directions sont "gauche", "droite", "bas" et "haut". Un passage est un couple de cellules voisines dont le mur commun est ouvert ; il se franchit dans les deux sens. Un labyrinthe est parfait s’il y a exactement un chemin entre deux cellules quelconques. La fonction montre, fournie, affiche un labyrinthe.',
    en: 'A maze is a grid of largeur × hauteur (width × height) cells, with at least one cell. A cell is a pair (x, y): (0, 0) is at the bottom left, x grows to the right and y upward. The directions are "gauche", "droite", "bas" and "haut" (left, right, down and up). A passage is a pair of neighbouring cells whose shared wall is open; it is crossed either way. A maze is perfect if there is exactly one path between any two cells. The given function montre prints a maze.',
  },
  given,
  illustration: { shapes },
  free: [LIST_OR_TUPLE, NAMES],
  notJudged: [{ fr: 'Le dessin du labyrinthe.', en: 'The drawing of the maze.' }],
  tasks: [avancer, directionsPossibles, genereLabyrinthe, estParfait, trouveChemin],
};
