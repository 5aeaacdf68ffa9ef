import { isIntegerIn, isRecord, mismatch, type GameError, type Text } from '@nsi/core';
import { isInside, neighbour, SIDES, type Cell, type Side, type Size } from '@nsi/grid';

/** A rectangle of cells inside a closed outer wall, as plain JSON. */
export interface Maze {
  readonly rows: number;
  readonly columns: number;
  /** A text a row and a digit a cell: 1 if it is open on the right, 2 if below, 3 if both, else 0. */
  readonly passages: readonly string[];
}

export const MAX_SIDE = 2000;

// The character codes of '0' to '3' end with the two bits that the digit stands for.
export const ZERO = 0x30;
export const OPEN_RIGHT = 1;
export const OPEN_DOWN = 2;

/** Whether one can leave a cell by this side. */
export function isOpen(maze: Maze, cell: Cell, side: Side): boolean {
  requireOutline(maze);
  requireCell(maze, cell);
  requireSide(side);
  const next = neighbour(cell, side);
  if (!isInside(maze, next)) return false;
  requireRowLength(maze, Math.min(cell.row, next.row));
  return canLeave(maze, cell, side);
}

/** `isOpen` for a maze and a cell that are already checked. */
export function canLeave({ passages }: Maze, { row, column }: Cell, side: Side): boolean {
  switch (side) {
    case 'left':
      return column > 0 && (passages[row].charCodeAt(column - 1) & OPEN_RIGHT) !== 0;
    case 'right':
      return (passages[row].charCodeAt(column) & OPEN_RIGHT) !== 0;
    case 'down':
      return (passages[row].charCodeAt(column) & OPEN_DOWN) !== 0;
    case 'up':
      return row > 0 && (passages[row - 1].charCodeAt(column) & OPEN_DOWN) !== 0;
  }
}

/** The bottom left cell, where the explorer starts. */
export function entranceOf({ rows }: Size): Cell {
  return { row: rows - 1, column: 0 };
}

/** The top right cell. */
export function exitOf({ columns }: Size): Cell {
  return { row: 0, column: columns - 1 };
}

export function requireMaze(maze: Maze): void {
  requireOutline(maze);
  for (let row = 0; row < maze.rows; row++) {
    requireRowLength(maze, row);
    const pattern = row === maze.rows - 1 ? /^[01]*0$/ : /^[0-3]*[02]$/;
    if (pattern.test(maze.passages[row])) continue;
    const expected = {
      fr: "des chiffres de 0 à 3 qui laissent fermé le mur d'enceinte",
      en: 'digits from 0 to 3 that leave the outer wall closed',
    };
    throw badRow(maze, row, expected);
  }
}

function requireOutline(maze: unknown): void {
  const isSound =
    isRecord(maze) &&
    isIntegerIn(maze.rows, 1, MAX_SIDE) &&
    isIntegerIn(maze.columns, 1, MAX_SIDE) &&
    Array.isArray(maze.passages) &&
    maze.passages.length === maze.rows;
  if (isSound) return;
  const expected = {
    fr: `{ rows, columns, passages }, de 1 à ${MAX_SIDE} de côté, avec un texte par ligne`,
    en: `{ rows, columns, passages }, with sides from 1 to ${MAX_SIDE} and a text for each row`,
  };
  throw mismatch('bad-maze', { fr: 'Labyrinthe', en: 'Maze' }, expected, maze);
}

function requireRowLength(maze: Maze, row: number): void {
  const { columns, passages } = maze;
  if (typeof passages[row] === 'string' && passages[row].length === columns) return;
  const expected = { fr: `un texte de longueur ${columns}`, en: `a text of length ${columns}` };
  throw badRow(maze, row, expected);
}

function badRow(maze: Maze, row: number, expected: Text): GameError {
  const subject = `passages[${row}]`;
  return mismatch('bad-maze', { fr: subject, en: subject }, expected, maze.passages[row]);
}

export function requireCell(size: Size, cell: Cell, subject = { fr: 'Case', en: 'Cell' }): void {
  if (isRecord(cell) && isInside(size, cell)) return;
  const [row, column] = [size.rows - 1, size.columns - 1];
  const expected = {
    fr: `{ row: 0 à ${row}, column: 0 à ${column} }`,
    en: `{ row: 0 to ${row}, column: 0 to ${column} }`,
  };
  throw mismatch('bad-cell', subject, expected, cell);
}

function requireSide(side: Side): void {
  if (SIDES.includes(side)) return;
  const expected = { fr: '"left", "right", "down" ou "up"', en: '"left", "right", "down" or "up"' };
  throw mismatch('bad-side', { fr: 'Côté', en: 'Side' }, expected, side);
}
