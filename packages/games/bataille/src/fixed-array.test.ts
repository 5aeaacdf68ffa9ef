import { refusal } from '@nsi/build/refusal';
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
  expect(() => fromFixedArray(pile)).toThrow(refusal('bad-pile'));
  expect(() => toFixedArray(pile, 1)).toThrow(refusal('bad-pile', { received: '1' }));
  expect(() => fromFixedArray({ cards: pile, sommet: 0 })).toThrow(
    refusal('bad-pile', { received: '0' }),
  );
  expect(() => fromFixedArray({ cards: [null, ...pile], sommet: 2 })).toThrow(refusal('bad-card'));
});
