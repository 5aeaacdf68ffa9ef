import { isCard, type Card } from '@nsi/cards';
import { badAction, mismatch } from '@nsi/core';

/** Cards from left to right. */
export type Row = readonly Card[];

/** An end of the row. */
export type Side = 'left' | 'right';

export const SIDES: readonly Side[] = Object.freeze(['left', 'right']);
export const MAX_CARDS = 1000;

export function isRow(value: unknown, atLeast: number): value is Row {
  return (
    Array.isArray(value) &&
    value.length >= atLeast &&
    value.length <= MAX_CARDS &&
    Array.from(value).every(isCard)
  );
}

export function requireRow(value: unknown, atLeast = 0): Row {
  if (isRow(value, atLeast)) return value;
  const expected = {
    fr: `une liste de ${atLeast} à ${MAX_CARDS} cartes { rank, suit }`,
    en: `a list of ${atLeast} to ${MAX_CARDS} cards { rank, suit }`,
  };
  throw mismatch('bad-row', { fr: 'Rangée invalide', en: 'Invalid row' }, expected, value);
}

/** The card at one end, and the row without it. */
export function takeCard(row: Row, side: Side): { card: Card; row: Row } {
  return withoutEnd(requireRow(row, 1), side);
}

/** The same on a game's own row, whose cards were checked once, as they were laid out. */
export function withoutEnd(row: Row, side: Side): { card: Card; row: Row } {
  if (!SIDES.includes(side)) {
    throw badAction({ fr: '"left" ou "right"', en: '"left" or "right"' }, side);
  }
  return side === 'left'
    ? { card: row[0], row: row.slice(1) }
    : { card: row[row.length - 1], row: row.slice(0, -1) };
}
