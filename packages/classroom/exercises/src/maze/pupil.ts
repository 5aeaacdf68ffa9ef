import type { Exercise } from '@nsi/grader';
import { withHandout } from '../handout';
import { avancer, directionsPossibles } from './explorer';
import { genereLabyrinthe } from './generation';
import { handout } from './handout';
import { estParfait, trouveChemin } from './paths';

const tasks = [avancer, directionsPossibles, genereLabyrinthe, estParfait, trouveChemin];

/** Mazes, in two Runs: the explorer that digs one, then checking and solving any. */
export const maze: Exercise = withHandout(handout, {
  id: 'maze',
  title: { fr: 'Labyrinthe', en: 'Maze' },
  statement: {
    fr: 'Un labyrinthe est une grille de largeur × hauteur cellules, avec au moins une cellule. Une cellule est un couple (x, y) : (0, 0) est en bas à gauche, x croît vers la droite et y vers le haut. Les directions sont "gauche", "droite", "bas" et "haut". Un passage est un couple de cellules voisines dont le mur commun est ouvert ; il se franchit dans les deux sens. Un labyrinthe est parfait s’il y a exactement un chemin entre deux cellules quelconques. La fonction montre, fournie, affiche un labyrinthe.',
    en: 'A maze is a grid of largeur × hauteur (width × height) cells, with at least one cell. A cell is a pair (x, y): (0, 0) is at the bottom left, x grows to the right and y upward. The directions are "gauche", "droite", "bas" and "haut" (left, right, down and up). A passage is a pair of neighbouring cells whose shared wall is open; it is crossed either way. A maze is perfect if there is exactly one path between any two cells. The given function montre prints a maze.',
  },
  notJudged: [{ fr: 'Le dessin du labyrinthe.', en: 'The drawing of the maze.' }],
  tasks,
});
