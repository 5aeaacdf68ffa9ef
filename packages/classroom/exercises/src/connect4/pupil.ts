import { fromMoves } from '@nsi/connect4';
import type { Exercise } from '@nsi/grader';
import type { Point } from '@nsi/turtle';
import { attach, NAMES } from '../handout';
import { range } from '../range';
import { box, dot, INK, label, QUIET, RED } from '../shapes';
import { alignments } from './alignments';
import { COLUMNS, ROWS, type Convention } from './convention';
import { afficheGrille } from './display';
import window from './fenetre.py';
import given from './given.py';
import { conventions } from './learn';
import { estJouable, genereGrille, placePion } from './moves';

const { board } = fromMoves('23344545575');
const DISCS = ['#ffffff', RED, '#f9c81e'];
const at = (row: number, column: number): Point => [36 * column, -36 * row];

const shapes = [
  ...box(at(2.5, 3), 36 * COLUMNS + 8, 36 * ROWS + 8, '#1a54b3'),
  ...board.flatMap((cells, row) => [
    ...cells.flatMap((disc, column) => [
      dot(at(row, column), 30, DISCS[disc]),
      label(at(row, column), disc, disc === 1 ? '#ffffff' : INK),
    ]),
    label(at(row, 7), `grille[${row}] == [${cells.join(', ')}]`, QUIET, 'left'),
  ]),
  ...range(COLUMNS).map((column) => label(at(-1, column), column, QUIET)),
];

export const connect4: Exercise<Convention> = {
  id: 'connect4',
  title: { fr: 'Puissance 4', en: 'Connect Four' },
  statement: {
    fr: 'Deux joueurs font tomber leurs pions dans une grille de 6 lignes et 7 colonnes ; le premier qui en aligne quatre gagne. La grille est une liste de lignes, celle du haut en premier. Une case vaut 0 (vide), 1 (rouge) ou 2 (jaune). Lignes et colonnes sont numérotées à partir de 0 ; seul l’affichage numérote les colonnes de 1 à 7. Quand tout est écrit, lancez fenetre.py, qui est fourni, pour jouer à la souris.',
    en: 'Two players drop discs into a grid of 6 rows and 7 columns; the first to line up four wins. The grid is a list of rows, the top one first. A cell is 0 (empty), 1 (red) or 2 (yellow). Rows and columns are numbered from 0; only the display numbers the columns from 1 to 7. Once all is written, run fenetre.py, which is given, to play with the mouse.',
  },
  given,
  attached: attach('fenetre.py', window),
  illustration: { shapes },
  free: [
    {
      fr: 'Les trois valeurs des cases, et le sens de la grille (ligne 0 en haut ou en bas), si toutes vos fonctions font le même choix.',
      en: 'The three values of the cells, and which way up the grid is (row 0 on top or at the bottom), if all your functions make the same choice.',
    },
    {
      fr: 'Le paramètre colonne peut aller de 0 à 6, comme dans les exemples, ou de 1 à 7.',
      en: 'The parameter colonne may go from 0 to 6, as in the examples, or from 1 to 7.',
    },
    {
      fr: 'Pour les alignements : parcourir toute la grille, ou compter autour du dernier pion.',
      en: 'For the lines of four: scanning the whole grid, or counting round the last disc.',
    },
    NAMES,
  ],
  notJudged: [
    { fr: 'La boucle de jeu et la saisie des coups.', en: 'The game loop and the input of moves.' },
    { fr: 'La fenêtre graphique.', en: 'The graphical window.' },
  ],
  conventions,
  runsWhole: true,
  tasks: [genereGrille, afficheGrille, estJouable, placePion, ...alignments],
};
