import type { Exercise } from '@nsi/grader';
import { withHandout } from '../handout';
import { collision } from './collision';
import { lcVersXy, xyVersLc } from './coordinates';
import { handout } from './handout';
import { supprimeLignes } from './lines';
import { rotation } from './rotation';

const tasks = [xyVersLc, lcVersXy, rotation, collision, supprimeLignes];

/** Tetris, in two Runs: the exam's three utilities, then collisions and line clearing. */
export const tetris: Exercise = withHandout(handout, {
  id: 'tetris',
  title: 'Tetris',
  statement: {
    fr: 'La grille d’un Tetris est une liste de lignes, celle du haut en premier ; lignes et colonnes sont numérotées à partir de 0. Une case vaut None si elle est libre, et une lettre si elle contient un bloc. La taille de la grille est quelconque. À l’écran, x croît vers la droite et y vers le haut ; le coin inférieur gauche de la grille est le point (origine_grille_x, origine_grille_y), et une case est un carré de dimension_case pixels de côté. La fonction montre, fournie, affiche une grille ou une pièce.',
    en: 'A Tetris grid is a list of rows, the top one first; rows and columns are numbered from 0. A cell is None if it is free, and a letter if it holds a block. The grid may have any size. On screen, x grows to the right and y upward; the bottom left corner of the grid is the point (origine_grille_x, origine_grille_y), and a cell is a square with sides of dimension_case pixels. The given function montre prints a grid or a piece.',
  },
  notJudged: [
    { fr: 'Les classes et leurs méthodes.', en: 'The classes and their methods.' },
    {
      fr: 'La fenêtre, le clavier et la chute des pièces.',
      en: 'The window, the keys and the fall of the pieces.',
    },
  ],
  tasks,
});
