import { requireCard, type Card } from '@nsi/cards';
import { isIntegerIn, mismatch, type GameError, type Text } from '@nsi/core';
import type { Pile } from './pile';

/** A pile as pupils store it: bottom card first, then nulls. `sommet` is the top card's index. */
export interface FixedArray {
  readonly cards: readonly (Card | null)[];
  readonly sommet: number;
}

const MAX_LENGTH = 1000;

function badArray(expected: Text, value: unknown): GameError {
  return mismatch('bad-pile', { fr: 'Tas invalide', en: 'Invalid pile' }, expected, value);
}

function requireList(value: unknown): void {
  if (!Array.isArray(value))
    throw badArray({ fr: 'une liste de cartes', en: 'a list of cards' }, value);
}

/** Pads a pile to `length` cells. An empty pile has `sommet` -1. */
export function toFixedArray(pile: Pile, length = 32): FixedArray {
  requireList(pile);
  if (!isIntegerIn(length, pile.length, MAX_LENGTH)) {
    const range = {
      fr: `une taille de ${pile.length} à ${MAX_LENGTH}`,
      en: `a length from ${pile.length} to ${MAX_LENGTH}`,
    };
    throw badArray(range, length);
  }
  const padding = new Array<null>(length - pile.length).fill(null);
  return { cards: [...pile.map(requireCard), ...padding], sommet: pile.length - 1 };
}

/** The pile in a fixed array, which must hold cards up to `sommet` and nothing above. */
export function fromFixedArray(array: FixedArray): Pile {
  const { cards, sommet } = { ...array };
  requireList(cards);
  const top = cards.findLastIndex((card) => card !== null);
  if (sommet !== top) {
    throw badArray({ fr: `un sommet égal à ${top}`, en: `a sommet of ${top}` }, sommet);
  }
  return cards.slice(0, sommet + 1).map(requireCard);
}
