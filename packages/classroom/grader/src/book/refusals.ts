import { GameError, mismatch } from '@nsi/core';
import { oneLine } from '../plain-text';
import { BOOK_LIMITS } from './book';

export function badBook(fr: string, en: string, details = {}): GameError {
  const text = { fr: `Carnet de notes : ${fr}.`, en: `Gradebook: ${en}.` };
  return new GameError('bad-book', text, details);
}

export function badPupil(fr: string, en: string, details = {}): GameError {
  return new GameError('bad-pupil', { fr, en }, details);
}

export function checkNumber(subject: string, value: number, min: number, max: number): number {
  if (Number.isFinite(value) && value >= min && value <= max) return value + 0; // Never -0.
  const expected = {
    fr: `un nombre de ${min} à ${max}`.replaceAll('.', ','),
    en: `a number from ${min} to ${max}`,
  };
  throw mismatch('bad-options', { fr: subject, en: subject }, expected, value);
}

/** The name on one line, which is how it is kept. */
export function checkName(name: string): string {
  const plain = typeof name === 'string' ? oneLine(name).normalize() : '';
  if (plain !== '' && plain.length <= BOOK_LIMITS.name) return plain;
  const most = BOOK_LIMITS.name;
  const expected = { fr: `de 1 à ${most} caractères`, en: `1 to ${most} characters` };
  throw mismatch('bad-options', { fr: 'Nom', en: 'Name' }, expected, name);
}

export function checkCount(count: number, most: number, fr: string, en: string): void {
  if (count <= most) return;
  throw badBook(`il ne peut pas avoir plus de ${most} ${fr}`, `it cannot hold over ${most} ${en}`);
}

/** The item of that name, whatever its case. */
export function named<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
  subject: { fr: string; en: string },
): Item {
  const found = findNamed(items, name);
  if (found) return found;
  const names = items.map((item) => item.name).join(', ');
  const expected = names
    ? { fr: `un nom parmi ${names}`, en: `one of ${names}` }
    : { fr: 'un nom déjà déclaré', en: 'a name that has been declared' };
  throw mismatch('bad-options', subject, expected, name);
}

export function findNamed<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  const isSame = (item: Item): boolean =>
    item.name.localeCompare(name, 'fr', { sensitivity: 'base' }) === 0;
  return items.find((item) => item.name === name) ?? items.find(isSame);
}

export const TASK = { fr: 'Fonction', en: 'Function' };
export const CRITERION = { fr: 'Critère', en: 'Criterion' };
