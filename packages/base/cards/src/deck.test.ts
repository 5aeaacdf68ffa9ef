import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { deck } from './deck';

test('runs suit by suit, ranks rising to the ace', () => {
  expect(
    deck(32)
      .slice(0, 9)
      .map(({ rank }) => rank)
      .join(' '),
  ).toBe('7 8 9 10 J Q K A 7');
  expect([0, 13, 26, 39].map((index) => deck(52)[index])).toEqual(
    ['diamonds', 'hearts', 'spades', 'clubs'].map((suit) => ({ rank: '2', suit })),
  );
});

test('is a new array each time, of 32 or 52 only', () => {
  deck(32).pop();
  expect([deck(32).length, deck(52).length]).toEqual([32, 52]);
  expect(() => deck(54)).toThrow(refusal('bad-options', { received: '54' }));
});
