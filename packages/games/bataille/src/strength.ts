import { RANKS, requireCard, type Card, type Rank } from '@nsi/cards';

const STRENGTHS = Object.fromEntries(RANKS.map((rank, index) => [rank, index])) as Record<
  Rank,
  number
>;

/** Aces are high, and suits do not count. */
export function strength(card: Card): number {
  return STRENGTHS[card.rank];
}

/** 1 if the first card beats the second, -1 if it is beaten, 0 for a tie. */
export function compareCards(first: Card, second: Card): -1 | 0 | 1 {
  return Math.sign(strength(requireCard(first)) - strength(requireCard(second))) as -1 | 0 | 1;
}
