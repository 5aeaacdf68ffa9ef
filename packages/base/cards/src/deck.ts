import { mismatch } from '@nsi/core';
import { RANKS, SUITS, type Card } from './card';

/** A deck of 32 starts at the seven. */
export type DeckSize = 32 | 52;

const FULL_DECK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank) => Object.freeze({ rank, suit })),
);
const SHORT_DECK = FULL_DECK.filter(({ rank }) => RANKS.indexOf(rank) >= RANKS.indexOf('7'));

/** A new deck: suit by suit, ranks rising to the ace. */
export function deck(size: DeckSize): Card[] {
  switch (size) {
    case 32:
      return SHORT_DECK.slice();
    case 52:
      return FULL_DECK.slice();
    default: {
      const expected = { fr: '32 ou 52', en: '32 or 52' };
      throw mismatch('bad-options', { fr: 'Taille du jeu', en: 'Deck size' }, expected, size);
    }
  }
}
