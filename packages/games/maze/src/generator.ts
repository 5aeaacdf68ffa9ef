import type { GeneratorExports } from '@nsi/core';
import { film } from './film';
import * as mazes from './index';

export const generator: GeneratorExports<mazes.Options & { style?: mazes.TextStyle }> = {
  title: mazes.title,
  options: { ...mazes.options, ...mazes.textOptions },
  extras: ['solution'],
  demo: { options: { rows: 6 }, solution: true },
  help: {
    fr: 'Chaque algorithme construit un labyrinthe parfait : entre deux cases, il existe un chemin et un seul.',
    en: 'Each algorithm builds a perfect maze: there is exactly one path between any two cells.',
  },
  film: ({ seed, rows, columns, algorithm, start }) =>
    film({ seed, rows, columns, algorithm, start }),
  draw({ style, ...options }, palette, { solution }) {
    const maze = mazes.generate(options);
    const path = solution ? mazes.solve(maze) : null;
    return {
      toText: () =>
        mazes
          .toText(maze, { style, path })
          .replace(/[•*.]+/g, (marks) => palette.style('red', marks)),
      toSvg: () => mazes.toSvg(maze, { path }),
    };
  },
};
