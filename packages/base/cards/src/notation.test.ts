import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { deck } from './deck';
import { formatCard, parseCard, parseCards } from './notation';

test('D is the ten or the queen, as the notation says', () => {
  expect(parseCard('D Carreau', 'bataille')).toEqual({ rank: '10', suit: 'diamonds' });
  expect(parseCard('D Carreau', 'french')).toEqual({ rank: 'Q', suit: 'diamonds' });
});

test.each(['bataille', 'french', 'english'])(
  'every card makes the round trip in %s',
  (notation) => {
    const text = deck(52)
      .map((card) => formatCard(card, notation))
      .join(', ');
    expect(parseCards(text, notation)).toEqual(deck(52));
  },
);

test.each(['R Coeur', ' r cœur ', 'R♥', 'R\u00a0COEUR', 'R♥\uFE0F'])('reads %j', (text) => {
  expect(parseCard(text, 'french')).toEqual({ rank: 'K', suit: 'hearts' });
});

test.each(['X Coeur', 'R', '1 Pique', '', null])('refuses %j in French', (text) => {
  expect(() => parseCard(text, 'french')).toThrow(expect.objectContaining({ code: 'bad-card' }));
});

test('needs a notation', () => {
  expect(() => parseCard('D Carreau')).toThrow(refusal('bad-options'));
});

test.each([
  ['As coeur', 'A', 'hearts'],
  ['7 pic', '7', 'spades'],
  ['K Coeur', 'K', 'hearts'],
  ['Dame de trèfle', 'Q', 'clubs'],
  ['10 carreaux', '10', 'diamonds'],
  ['Jack of Diamonds', 'J', 'diamonds'],
  ['A spades', 'A', 'spades'],
  ['queen♠', 'Q', 'spades'],
])('reads %j in every notation', (text, rank, suit) => {
  for (const notation of ['bataille', 'french', 'english'])
    expect(parseCard(text, notation)).toEqual({ rank, suit });
});
