import { isRecord, mismatch, type GameError } from '@nsi/core';

/** The ranks, rising to the ace. */
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;

/** The suits, in the order of a new deck. */
export const SUITS = ['diamonds', 'hearts', 'spades', 'clubs'] as const;

/** One of `RANKS`. */
export type Rank = (typeof RANKS)[number];

/** One of `SUITS`. */
export type Suit = (typeof SUITS)[number];

/** A playing card. */
export interface Card {
  readonly rank: Rank;
  readonly suit: Suit;
}

/** Whether a value is a card, with no other field. */
export function isCard(value: unknown): value is Card {
  return (
    isRecord(value) &&
    Object.keys(value).length === 2 &&
    RANKS.includes(value.rank as Rank) &&
    SUITS.includes(value.suit as Suit)
  );
}

export function badCard(example: string, value: unknown): GameError {
  const expected = { fr: `une carte comme ${example}`, en: `a card such as ${example}` };
  return mismatch('bad-card', { fr: 'Carte invalide', en: 'Invalid card' }, expected, value);
}

/** The value itself if it is a card; otherwise throws `bad-card`. */
export function requireCard(value: unknown): Card {
  if (isCard(value)) return value;
  throw badCard("{ rank: 'Q', suit: 'hearts' }", value);
}
