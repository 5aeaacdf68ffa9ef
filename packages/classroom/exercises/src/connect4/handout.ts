import { fromMoves } from '@nsi/connect4';
import type { Point } from '@nsi/turtle';
import { attach } from '../attach';
import type { Handout } from '../handout';
import { range } from '../range';
import { box, dot, INK, label, QUIET, RED } from '../shapes';
import { COLUMNS, ROWS } from './convention';
import window from './fenetre.py';
import given from './given.py';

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

/** A grid whose lowest rows are these. */
const grid = (...rows: string[]): string =>
  `>>> grille = [${[...range(ROWS - rows.length).map(() => '0000000'), ...rows]
    .map((row) => `[${row.split('').join(', ')}]`)
    .join(',\n...           ')}]`;

export const handout: Handout = {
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
  ],
  tasks: {
    genere_grille: {
      example: `
>>> grille = genere_grille()
>>> len(grille)
6
>>> grille[5][3] = 1
>>> grille[4], grille[5]
([0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 0, 0, 0])`,
    },
    affiche_grille: {
      example: `
>>> grille = genere_grille()
>>> grille[5][3], grille[4][3] = 1, 2
>>> affiche_grille(grille)
1 2 3 4 5 6 7
x x x x x x x
x x x x x x x
x x x x x x x
x x x x x x x
x x x J x x x
x x x R x x x`,
      free: { fr: 'les symboles, les couleurs, un cadre.', en: 'the symbols, colours, a frame.' },
    },
    est_jouable: {
      example: `
${grid('2000000', '1000000', '2000000', '1000000', '2002000', '1001000')}
>>> est_jouable(grille, 6)
5
>>> est_jouable(grille, 3)
3
>>> est_jouable(grille, 0)
-1`,
    },
    place_pion: {
      example: `
>>> grille, ligne = place_pion(genere_grille(), 1, 3)
>>> ligne, grille[5]
(5, [0, 0, 0, 1, 0, 0, 0])
>>> grille, ligne = place_pion(grille, 2, 3)
>>> ligne, grille[4]
(4, [0, 0, 0, 2, 0, 0, 0])`,
      free: {
        fr: 'modifier la grille reçue ou en renvoyer une copie ; le résultat si la colonne est pleine.',
        en: 'changing the grid or returning a copy; the result if the column is full.',
      },
    },
    alignement_ligne: {
      example: `
>>> grille = genere_grille()
>>> grille[4] = [0, 0, 0, 2, 2, 2, 0]
>>> grille[5] = [0, 0, 0, 1, 1, 1, 1]
>>> alignement_ligne(grille, 5, 1)
True
>>> alignement_ligne(grille, 4, 2)
False`,
    },
    alignement_colonne: {
      example: `
${grid('0100000', '0120000', '0120000', '0120000')}
>>> alignement_colonne(grille, 1, 1)
True
>>> alignement_colonne(grille, 2, 2)
False`,
    },
    alignement_descendant: {
      example: `
${grid('0010000', '0021000', '0012100', '2022210')}
>>> alignement_descendant(grille, 2, 2, 1)
True
>>> alignement_descendant(grille, 5, 0, 2)
False`,
    },
    alignement_ascendant: {
      example: `
${grid('0000100', '0001200', '0012100', '0122202')}
>>> alignement_ascendant(grille, 2, 4, 1)
True
>>> alignement_ascendant(grille, 5, 6, 2)
False`,
    },
  },
};
