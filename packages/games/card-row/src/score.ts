import { requireCard, type Card, type Rank } from '@nsi/cards';
import { isRecord, mismatch, PLAYERS, type ByPlayer, type Player } from '@nsi/core';
import { requireRow } from './row';

const LETTER_VALUES: Partial<Record<Rank, number>> = { A: 1, J: 11, Q: 12, K: 13 };

/** Ace 1, then face value, jack 11, queen 12, king 13. */
export function cardValue(card: Card): number {
  const { rank } = requireCard(card);
  return LETTER_VALUES[rank] ?? Number(rank);
}

/** What some cards are worth together. */
export function totalValue(cards: readonly Card[]): number {
  return requireRow(cards).reduce((total, card) => total + cardValue(card), 0);
}

/** The player with the higher score, or null if they are level. */
export function leader(scores: ByPlayer<number>): Player | null {
  if (!isRecord(scores) || !PLAYERS.every((player) => Number.isFinite(scores[player]))) {
    const expected = { fr: '{ 1: nombre, 2: nombre }', en: '{ 1: number, 2: number }' };
    throw mismatch('bad-values', { fr: 'Scores', en: 'Scores' }, expected, scores);
  }
  if (scores[1] === scores[2]) return null;
  return scores[1] > scores[2] ? 1 : 2;
}
