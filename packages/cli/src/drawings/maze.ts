import * as mazes from '@nsi/maze';
import type { Drawing } from './drawing';

export const drawing: Drawing<mazes.Options & { style?: mazes.TextStyle }> = {
  title: mazes.title,
  options: { ...mazes.options, ...mazes.textOptions },
  extras: ['solution'],
  demo: { options: { rows: 6 }, solution: true },
  draw({ style, ...options }, terminal, { solution }) {
    const maze = mazes.generate(options);
    const path = solution ? mazes.solve(maze) : null;
    return {
      toText: () =>
        mazes
          .toText(maze, { style, path })
          .replace(/[•*.]+/g, (marks) => terminal.style('red', marks)),
      toSvg: () => mazes.toSvg(maze, { path }),
    };
  },
};
