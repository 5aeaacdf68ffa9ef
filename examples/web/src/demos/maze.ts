import { generate, solve } from '@nsi/maze';
import { picture } from '@nsi/maze/picture';
import type { Demo } from '../shared/demo';

export const demo: Demo = {
  rank: 7,
  colour: '#4640c4',
  pitch: {
    fr: 'Huit algorithmes pour le creuser, un pour en sortir.',
    en: 'Eight algorithms to carve it, and one to get out.',
  },
  cover() {
    const maze = generate({ seed: 7, rows: 8, columns: 10 });
    return picture({ ...maze, path: solve(maze) });
  },
  settings: {
    algorithm: [
      { fr: 'Algorithme', en: 'Algorithm' },
      {
        backtracker: { fr: 'Exploration avec retour en arrière', en: 'Depth-first backtracker' },
        prim: 'Prim',
        kruskal: 'Kruskal',
        wilson: 'Wilson',
        eller: 'Eller',
        sidewinder: 'Sidewinder',
        'binary-tree': { fr: 'Arbre binaire', en: 'Binary tree' },
        division: { fr: 'Division récursive', en: 'Recursive division' },
      },
    ],
    rows: [{ fr: 'Lignes', en: 'Rows' }, [5, 10, 15, 20, 30]],
    columns: [{ fr: 'Colonnes', en: 'Columns' }, [5, 10, 15, 25, 40]],
  },
  limits: { rows: 100, columns: 100 },
  another: { fr: 'Nouveau labyrinthe', en: 'New maze' },
};
