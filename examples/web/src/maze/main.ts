import { option, type Text } from '@nsi/core';
import * as maze from '@nsi/maze';
import { playFilm } from '../shared/film';
import { menu, numbers } from '../shared/menu';
import { shots } from './shots';

/** The package goes much further, but a screen would show only grey. */
const SIDE = { min: 1, max: 100 };

const ALGORITHMS: Record<maze.Algorithm, Text | string> = {
  backtracker: { fr: 'Exploration avec retour en arrière', en: 'Depth-first backtracker' },
  prim: 'Prim',
  kruskal: 'Kruskal',
  wilson: 'Wilson',
  eller: 'Eller',
  sidewinder: 'Sidewinder',
  'binary-tree': { fr: 'Arbre binaire', en: 'Binary tree' },
  division: { fr: 'Division récursive', en: 'Recursive division' },
};

playFilm<maze.Options>(
  { id: 'maze', title: maze.title },
  {
    table: {
      ...maze.options,
      rows: option.integer(maze.options.rows.description, SIDE),
      columns: option.integer(maze.options.columns.description, SIDE),
    },
    menus: [
      menu('algorithm', { fr: 'Algorithme', en: 'Algorithm' }, ALGORITHMS),
      menu('rows', { fr: 'Lignes', en: 'Rows' }, numbers(5, 10, 15, 20, 30), '10'),
      menu('columns', { fr: 'Colonnes', en: 'Columns' }, numbers(5, 10, 15, 25, 40), '15'),
    ],
    shots,
    toSvg: (options) => maze.toSvg(maze.generate(options)),
    answerSvg(options) {
      const walls = maze.generate(options);
      return maze.toSvg(walls, { path: maze.solve(walls) });
    },
    another: { fr: 'Nouveau labyrinthe', en: 'New maze' },
    help: {
      fr: "Chaque algorithme construit un labyrinthe parfait : entre deux cases, il existe un chemin et un seul. L'image enregistrée est sans solution, prête à imprimer ; le corrigé porte le chemin.",
      en: 'Each algorithm builds a perfect maze: there is exactly one path between any two cells. The saved image has no solution on it, ready to print; the answer has the path.',
    },
  },
);
