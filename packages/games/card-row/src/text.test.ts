import { refusal } from '@nsi/build/refusal';
import { parseCards } from '@nsi/cards';
import { expect, test } from 'vitest';
import { init, narrate, parseAction, step, toText } from './index';

const state = init({ row: parseCards('A♥, D♠', 'french') });

test('shows the cards in the notation of each language', () => {
  expect(toText(state)).toBe('Joueur 1 : 0 point\nJoueur 2 : 0 point\n[A♥] [D♠]');
  expect(toText(state, 'en')).toBe('Player 1: 0 points\nPlayer 2: 0 points\n[A♥] [Q♠]');
});

test('narrates the last card and the result', () => {
  const { events } = step(step(state, 'left').state, 'right');
  expect(events.map((event) => narrate(event))).toEqual([
    'Le joueur 2 prend [D♠] à droite (12 points).',
    "Le joueur 2 l'emporte, 12 à 1 !",
  ]);
});

test('reads a side in either language', () => {
  for (const text of ['G', ' g\r', 'Gauche', 'L', 'left']) expect(parseAction(text)).toBe('left');
  for (const text of ['D', 'droite', 'r', 'RIGHT']) expect(parseAction(text)).toBe('right');
  for (const text of ['', 'GD', '1', null])
    expect(() => parseAction(text)).toThrow(refusal('bad-action'));
});
