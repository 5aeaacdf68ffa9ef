import { shortestPath, type Cell } from '@nsi/grid';
import { canLeave, entranceOf, exitOf, requireCell, requireMaze, type Maze } from './maze';

/** A shortest path with both its ends, or null if there is none. By default, from bottom left to top right. */
export function solve(maze: Maze, start?: Cell, goal?: Cell): Cell[] | null {
  requireMaze(maze);
  const [from = entranceOf(maze), to = exitOf(maze)] = [start, goal];
  requireCell(maze, from, { fr: 'Départ', en: 'Start' });
  requireCell(maze, to, { fr: 'Arrivée', en: 'Goal' });
  return shortestPath(maze, from, to, (cell, side) => canLeave(maze, cell, side));
}
