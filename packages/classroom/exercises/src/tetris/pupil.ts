import type { Exercise } from '@nsi/grader';
import type { Point } from '@nsi/turtle';
import { LIST_OR_TUPLE, NAMES } from '../handout';
import { range } from '../range';
import { box, dot, label, line, QUIET, RED } from '../shapes';
import { collision } from './collision';
import { lcVersXy, xyVersLc } from './coordinates';
import given from './given.py';
import { supprimeLignes } from './lines';
import { rotation } from './rotation';

const GRID = ['..T...', '.TTT..', '......', 'OO...L', 'OO.LLL'];
const COLOURS: Record<string, string> = { T: '#ce93d8', O: '#ffe082', L: '#ffb74d' };
const SIDE = 32;
const at = (row: number, column: number): Point => [SIDE * column, -SIDE * row];

const shapes = [
  ...GRID.flatMap((cells, row) => [
    label(at(row, -1), row, QUIET),
    ...Array.from(cells).flatMap((letter, column) => [
      ...box(at(row, column), SIDE, SIDE, COLOURS[letter]),
      ...(letter === '.' ? [] : [label(at(row, column), letter)]),
    ]),
  ]),
  ...range(6).map((column) => label(at(-1, column), column, QUIET)),
  dot(at(4.5, -0.5), 8, RED),
  label(at(5.1, -0.6), '(origine_grille_x, origine_grille_y) == (275, 50)', RED, 'left'),
  line([at(0.5, 5.8), at(1.5, 5.8)], RED, 2),
  label(at(1, 6), 'dimension_case == 25', RED, 'left'),
  label(at(3, 6), 'grille[3][5] == "L"', QUIET, 'left'),
];

export const tetris: Exercise = {
  id: 'tetris',
  title: 'Tetris',
  statement: {
    fr: 'La grille d’un Tetris est une liste de lignes, celle du haut en premier ; lignes et colonnes sont numérotées à partir de 0. Une case vaut None si elle est libre, et une lettre si elle contient un bloc. La taille de la grille est quelconque. À l’écran, x croît vers la droite et y vers le haut ; le coin inférieur gauche de la grille est le point (origine_grille_x, origine_grille_y), et une case est un carré de dimension_case pixels de côté. La fonction montre, fournie, affiche une grille ou une pièce.',
    en: 'A Tetris grid is a list of rows, the top one first; rows and columns are numbered from 0. A cell is None if it is free, and a letter if it holds a block. The grid may have any size. On screen, x grows to the right and y upward; the bottom left corner of the grid is the point (origine_grille_x, origine_grille_y), and a cell is a square with sides of dimension_case pixels. The given function montre prints a grid or a piece.',
  },
  given,
  illustration: { shapes },
  free: [LIST_OR_TUPLE, NAMES],
  notJudged: [
    { fr: 'Les classes et leurs méthodes.', en: 'The classes and their methods.' },
    {
      fr: 'La fenêtre, le clavier et la chute des pièces.',
      en: 'The window, the keys and the fall of the pieces.',
    },
  ],
  tasks: [xyVersLc, lcVersXy, rotation, collision, supprimeLignes],
};
