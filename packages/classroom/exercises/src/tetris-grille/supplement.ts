import type { Supplement } from '../from-python';
import { LIST_OR_TUPLE } from '../handout';

const GRID = `    0   1   2
  ┌───┬───┬───┐                   ┌───┬───┬───┐
0 │   │   │ █ │                   │   │ █ │   │
  ├───┼───┼───┤                   ├───┼───┼───┤
1 │ █ │ █ │ █ │   rotation() →    │   │ █ │   │
  ├───┼───┼───┤                   ├───┼───┼───┤
2 │   │   │   │                   │   │ █ │ █ │
  ●───┴───┴───┘                   └───┴───┴───┘
(x, y)`;

export const supplement: Supplement = {
  illustration: GRID,
  free: [
    {
      fr: 'Les attributs autres que cases, et ce que renvoient les méthodes rotation et supprime_lignes.',
      en: 'Any attribute but cases, and what the methods rotation and supprime_lignes return.',
    },
    LIST_OR_TUPLE,
  ],
  notJudged: [
    {
      fr: 'Ce que dessine pyglet, dont la position des rectangles à l’écran.',
      en: 'What pyglet draws, the rectangles’ places on the screen included.',
    },
    { fr: 'La classe Tetris et les sept pièces.', en: 'The class Tetris and the seven pieces.' },
  ],
  english: {
    title: 'Tetris: the class Grille',
    statement:
      'A grid serves for the well and for a piece alike. Its bottom left corner is at the point `(x, y)` of the window, where `y` grows upward, but its row 0 is the top one. A free cell is `None`. A taken one holds a pyglet rectangle, for which `Bloc` stands in the examples. The two conversion functions are given.',
    'Grille.__init__':
      'Creates the attribute `cases`: a list of separate rows, whose cells are all free.',
    'Grille.lc_vers_xy': 'Returns the point of the window that is the cell’s bottom left corner.',
    'Grille.xy_vers_lc':
      'Returns the row and the column of the cell whose bottom left corner is this point.',
    rotation:
      'Returns a new square matrix, turned a quarter of a turn clockwise. The given matrix does not change.',
    'Grille.rotation':
      'Turns `cases` as the function `rotation` does, if the grid is square. Otherwise nothing changes.',
    'Grille.supprime_lignes':
      'Removes every full row from `cases`. Those above come down, and free rows appear at the top.',
  },
};
