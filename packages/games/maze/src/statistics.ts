import { SIDES } from '@nsi/grid';
import { canLeave, type Maze } from './maze';
import { solve } from './solve';

/** What tells the mazes of one algorithm from those of another. */
export interface Statistics {
  readonly cells: number;
  /** Open walls. */
  readonly passages: number;
  /** Cells with one open side. */
  readonly deadEnds: number;
  /** Cells with two. */
  readonly corridors: number;
  /** Cells with three or four. */
  readonly junctions: number;
  /** Cells on the shortest path from the entrance to the exit, or null if there is none. */
  readonly solutionLength: number | null;
}

/** Counts the cells of each kind, and measures the solution. */
export function statistics(maze: Maze): Statistics {
  const solutionLength = solve(maze)?.length ?? null;
  const byOpenSides = [0, 0, 0, 0, 0];
  for (let row = 0; row < maze.rows; row++) {
    for (let column = 0; column < maze.columns; column++) {
      let openSides = 0;
      for (const side of SIDES) if (canLeave(maze, { row, column }, side)) openSides++;
      byOpenSides[openSides]++;
    }
  }
  return {
    cells: maze.rows * maze.columns,
    passages: byOpenSides.reduce((sum, cells, sides) => sum + cells * sides, 0) / 2,
    deadEnds: byOpenSides[1],
    corridors: byOpenSides[2],
    junctions: byOpenSides[3] + byOpenSides[4],
    solutionLength,
  };
}
