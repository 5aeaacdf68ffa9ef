import type { GeneratorExports } from '@nsi/core';
import * as mazes from './index';

export const generator: GeneratorExports<mazes.Options & { style?: mazes.TextStyle }> = {
  title: mazes.title,
  options: { ...mazes.options, ...mazes.textOptions },
  extras: ['solution'],
  demo: { options: { rows: 6 }, solution: true },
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
