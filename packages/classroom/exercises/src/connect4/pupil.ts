import type { Exercise } from '@nsi/grader';
import { withHandout } from '../handout';
import { alignments } from './alignments';
import type { Convention } from './convention';
import { afficheGrille } from './display';
import { handout } from './handout';
import { conventions } from './learn';
import { estJouable, genereGrille, placePion } from './moves';

/** Puissance 4, in three Runs: the grid, the moves, the lines of four. */
export const connect4: Exercise<Convention> = withHandout(handout, {
  id: 'connect4',
  title: { fr: 'Puissance 4', en: 'Connect Four' },
  statement: {
    fr: 'Deux joueurs font tomber leurs pions dans une grille de 6 lignes et 7 colonnes ; le premier qui en aligne quatre gagne. La grille est une liste de lignes, celle du haut en premier. Une case vaut 0 (vide), 1 (rouge) ou 2 (jaune). Lignes et colonnes sont numérotées à partir de 0 ; seul l’affichage numérote les colonnes de 1 à 7. Quand tout est écrit, lancez `fenetre.py`, qui est fourni, pour jouer à la souris.',
    en: 'Two players drop discs into a grid of 6 rows and 7 columns; the first to line up four wins. The grid is a list of rows, the top one first. A cell is 0 (empty), 1 (red) or 2 (yellow). Rows and columns are numbered from 0; only the display numbers the columns from 1 to 7. Once all is written, run `fenetre.py`, which is given, to play with the mouse.',
  },
  notJudged: [
    { fr: 'La boucle de jeu et la saisie des coups.', en: 'The game loop and the input of moves.' },
    { fr: 'La fenêtre graphique.', en: 'The graphical window.' },
  ],
  conventions,
  runsWhole: true,
  tasks: [genereGrille, afficheGrille, estJouable, placePion, ...alignments],
});
