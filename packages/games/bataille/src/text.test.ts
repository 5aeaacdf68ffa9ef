import { Match } from '@nsi/core';
import { expect, test } from 'vitest';
import * as bataille from './index';

const tell = (piles, locale) =>
  new Match(bataille, { piles: bataille.options.piles.parse(piles) })
    .play(null)
    .flatMap((event) => bataille.narrate(event, locale).split('\n'));

test('tells a trick in French, where the ten is D', () => {
  expect(tell('A♥/7♠,D♦')).toEqual([
    'Tour 1 :',
    "L'ordinateur pose : D Carreau",
    'Vous posez : A Coeur',
    'Vous gagnez le tour !',
    "Vous avez 2 cartes. L'ordinateur a 1 carte. Pas de gagnant pour la partie.",
  ]);
});

test('tells a bataille in English', () => {
  expect(tell('7♥,8♥,K♥/D♠,8♠,K♠', 'en').slice(3)).toEqual([
    'BATAILLE!',
    'Each lays a card face down.',
    'The computer lays: 10 Spades',
    'You lay: 7 Hearts',
    'The computer wins the trick!',
    'You have 0 cards. The computer has 6 cards.',
    'The computer wins the game!',
  ]);
});
