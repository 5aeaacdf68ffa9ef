import { isRecord, mismatch } from '@nsi/core';
import { neighbour, type Cell, type Side } from '@nsi/grid';
import { isOpen, OPEN_DOWN, OPEN_RIGHT, requireCell, type Maze } from './maze';

export const STEP_TYPES = ['opened', 'closed', 'went-back', 'walked'] as const;

/** One move of an algorithm between two cells that touch. Only `opened` and `closed` change a wall. */
export interface Step {
  readonly type: (typeof STEP_TYPES)[number];
  readonly from: Cell;
  /** The side of `from` that is crossed, opened or closed. */
  readonly side: Side;
  readonly to: Cell;
}

/** The maze after one more step. The rows that it leaves alone are shared. */
export function applyStep(maze: Maze, step: Step): Maze {
  if (!isRecord(step) || !STEP_TYPES.includes(step.type)) {
    const expected = { fr: 'une étape donnée par steps', en: 'a step given by steps' };
    throw mismatch('bad-step', { fr: 'Étape', en: 'Step' }, expected, step);
  }
  const { type, from, side } = step;
  const wasOpen = isOpen(maze, from, side);
  const to = neighbour(from, side);
  requireCell(maze, to);
  if (type !== (wasOpen ? 'closed' : 'opened')) return maze;

  const [row, column] = [Math.min(from.row, to.row), Math.min(from.column, to.column)];
  const digits = maze.passages[row];
  const digit = Number(digits[column]) ^ (from.row === to.row ? OPEN_RIGHT : OPEN_DOWN);
  const changed = `${digits.slice(0, column)}${digit}${digits.slice(column + 1)}`;
  return { ...maze, passages: maze.passages.with(row, changed) };
}
