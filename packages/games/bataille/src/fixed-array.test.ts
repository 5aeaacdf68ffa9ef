import { parseCards } from '@nsi/cards';
import { expect, test } from 'vitest';
import { fromFixedArray, toFixedArray } from './fixed-array';

const pile = parseCards('7♦, Q♠', 'english');

test('pads a pile, and reads it back', () => {
  expect(toFixedArray(pile, 3)).toEqual({ cards: [...pile, null], sommet: 1 });
  expect(toFixedArray([])).toEqual({ cards: new Array(32).fill(null), sommet: -1 });
  expect(fromFixedArray(toFixedArray(pile))).toEqual(pile);
});

test('refuses a short array, a wrong sommet and a gap', () => {
  expect(() => fromFixedArray(pile)).toThrow('a list of cards');
  expect(() => toFixedArray(pile, 1)).toThrow('a length from 2');
  expect(() => fromFixedArray({ cards: pile, sommet: 0 })).toThrow('a sommet of 1, got 0');
  expect(() => fromFixedArray({ cards: [null, ...pile], sommet: 2 })).toThrow('Invalid card');
});
