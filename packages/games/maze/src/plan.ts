import { isRecord, mismatch, option, readOptions, type OptionTable } from '@nsi/core';
import type { Cell } from '@nsi/grid';
import { canLeave, requireCell, requireMaze, type Maze } from './maze';

/** What a picture of a maze shows besides its walls. */
export interface PictureOptions {
  /** Cells to trace, such as what `solve` gives. */
  readonly path?: readonly Cell[] | null;
  /** Whether the outer wall has gaps for the entrance and the exit, as it has by default. */
  readonly doors?: boolean;
}

/** A maze as it is drawn. Walls are named by the cell to their right or below, which may be just outside. */
export interface Plan {
  readonly path: readonly Cell[];
  readonly doors: boolean;
  readonly hasWallLeftOf: (row: number, column: number) => boolean;
  readonly hasWallAbove: (row: number, column: number) => boolean;
}

const table: OptionTable<{ doors?: boolean }> = {
  doors: option.boolean({ fr: 'Entrée et sortie', en: 'Entrance and exit' }, { default: true }),
};

/** Sets one option apart, and leaves anything that is not an object for `readOptions` to refuse. */
export function split<T extends object, Name extends keyof T>(
  given: T,
  name: Name,
): [T[Name] | undefined, Omit<T, Name>] {
  if (!isRecord(given)) return [undefined, given];
  const { [name]: value, ...rest } = given;
  return [value, rest];
}

export function planOf(maze: Maze, given: PictureOptions): Plan {
  requireMaze(maze);
  const [path, rest] = split(given, 'path');
  const { doors } = readOptions(table, rest);
  const { rows, columns } = maze;
  return {
    path: readPath(maze, path ?? []),
    doors,
    hasWallLeftOf: (row, column) => {
      if (row < 0 || row === rows) return false;
      if (column === 0) return !(doors && row === rows - 1);
      if (column === columns) return !(doors && row === 0);
      return !canLeave(maze, { row, column }, 'left');
    },
    hasWallAbove: (row, column) => {
      if (column < 0 || column === columns) return false;
      return row === rows || !canLeave(maze, { row, column }, 'up');
    },
  };
}

function readPath(maze: Maze, path: readonly Cell[]): readonly Cell[] {
  const subject = { fr: 'Chemin', en: 'Path' };
  const expected = {
    fr: 'une liste de cases dont chacune touche la suivante',
    en: 'a list of cells, each next to the following one',
  };
  const given: unknown = path;
  if (!Array.isArray(given)) throw mismatch('bad-cell', subject, expected, path);
  for (const [index, cell] of path.entries()) {
    requireCell(maze, cell, subject);
    const before = path[Math.max(0, index - 1)];
    if (Math.abs(cell.row - before.row) + Math.abs(cell.column - before.column) > 1) {
      throw mismatch('bad-cell', subject, expected, [before, cell]);
    }
  }
  return path;
}
