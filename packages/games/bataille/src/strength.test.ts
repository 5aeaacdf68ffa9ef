import { parseCards } from '@nsi/cards';
import { expect, test } from 'vitest';
import { compareCards } from './strength';

test.each([
  ['A♥, K♥', 1],
  ['9♥, 10♥', -1],
  ['Q♥, Q♠', 0],
])('compares %s as %d', (cards, sign) => {
  expect(compareCards(...parseCards(cards, 'english'))).toBe(sign);
});
