import { mismatch, type Text } from '@nsi/core';
import type { Cell, Grid } from '@nsi/grid';

/** The longest side of a matrix given to a function. */
export const MAX_SIDE = 100;

/** The error of an exported function that is given a wrong value. */
export function badArgument(name: string, expected: Text, value: unknown): Error {
  const subject = { fr: `Argument ${name}`, en: `Argument ${name}` };
  return mismatch('bad-argument', subject, expected, value);
}

/** Whether the value is an array of 1 to `max` items that all pass the test, holes included. */
function isListOf(value: unknown, max: number, test: (item: unknown) => boolean): boolean {
  if (!Array.isArray(value) || value.length === 0 || value.length > max) return false;
  for (const item of value) if (!test(item)) return false;
  return true;
}

export function isMatrix(value: unknown, isValue: (cell: unknown) => boolean): boolean {
  if (!isListOf(value, MAX_SIDE, (row) => isListOf(row, MAX_SIDE, isValue))) return false;
  return (value as Grid<unknown>).every((row, _, rows) => row.length === rows[0].length);
}

export function isCell(value: unknown): value is Cell {
  const cell = value as Partial<Cell> | null | undefined;
  return Number.isInteger(cell?.row) && Number.isInteger(cell?.column);
}

export function requireMatrix(name: string, value: unknown): void {
  if (isMatrix(value, (cell) => cell !== undefined)) return;
  const expected = {
    fr: `une matrice rectangulaire d'au plus ${MAX_SIDE} × ${MAX_SIDE}, avec null pour une case libre`,
    en: `a rectangular matrix of at most ${MAX_SIDE} × ${MAX_SIDE}, with null for a free cell`,
  };
  throw badArgument(name, expected, value);
}

export function requireCells(value: unknown): void {
  if (Array.isArray(value) && (value.length === 0 || isListOf(value, MAX_SIDE ** 2, isCell)))
    return;
  const expected = {
    fr: 'un tableau de cases { row, column } entières',
    en: 'an array of whole { row, column } cells',
  };
  throw badArgument('cells', expected, value);
}
