import type { Text } from '@nsi/core';
import type { Cell } from '@nsi/grid';
import { Groups } from './groups';
import { canLeave, requireMaze, type Maze } from './maze';

/** Why a maze is not perfect, with a cell that is on the loop, or cut off from the entrance. */
export interface Flaw {
  readonly reason: 'loop' | 'unreachable';
  readonly cell: Cell;
  readonly text: Text;
}

/** Whether there is exactly one path from any cell to any other. */
export function isPerfect(maze: Maze): boolean {
  return whyNotPerfect(maze) === null;
}

/** The first flaw of a maze, or null if it is perfect. */
export function whyNotPerfect(maze: Maze): Flaw | null {
  requireMaze(maze);
  const { rows, columns } = maze;
  const groups = new Groups(rows * columns);
  const cellOf = (index: number): Cell => ({
    row: Math.floor(index / columns),
    column: index % columns,
  });

  for (let index = 0; index < rows * columns; index++) {
    const cell = cellOf(index);
    const closesLoop =
      (canLeave(maze, cell, 'left') && !groups.join(index, index - 1)) ||
      (canLeave(maze, cell, 'up') && !groups.join(index, index - columns));
    if (closesLoop) return flaw('loop', cell);
  }
  const entrance = groups.leaderOf((rows - 1) * columns);
  for (let index = 0; index < rows * columns; index++) {
    if (groups.leaderOf(index) !== entrance) return flaw('unreachable', cellOf(index));
  }
  return null;
}

function flaw(reason: Flaw['reason'], cell: Cell): Flaw {
  const fr = `La case en ligne ${cell.row + 1}, colonne ${cell.column + 1}`;
  const en = `The cell at row ${cell.row + 1}, column ${cell.column + 1}`;
  const text =
    reason === 'loop'
      ? { fr: `${fr} est sur une boucle.`, en: `${en} is on a loop.` }
      : {
          fr: `${fr} est inaccessible depuis l'entrée.`,
          en: `${en} cannot be reached from the entrance.`,
        };
  return { reason, cell, text };
}
