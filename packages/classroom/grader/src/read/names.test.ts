import { expect, test } from 'vitest';
import { bestFits, nameKey, namesAgree } from './names';

const CLASS = [
  'Léa Martin',
  'Jean Roux',
  'Jean-Pierre Roux',
  'Zoé Le Cœur',
  "N'Golo Diop",
  'Élève 1',
];

test.each([
  ['lea_martin', 'Léa Martin'],
  ['MARTIN-Léa', 'Léa Martin'],
  ['martinlea', 'Léa Martin'],
  ['tp2_LeaMartin_final', 'Léa Martin'],
  ['p4_leamartin', 'Léa Martin'],
  ['martin', 'Léa Martin'],
  ['roux_jean', 'Jean Roux'],
  ['roux_jeanpierre', 'Jean-Pierre Roux'],
  ['lecoeur_zoe', 'Zoé Le Cœur'],
  ['diop_ngolo', "N'Golo Diop"],
  ['eleve1', 'Élève 1'],
])('%s is %s', (file, pupil) => {
  expect(bestFits(file, CLASS, String)).toEqual([pupil]);
});

test.each([
  ['roux', 2],
  ['lea_martin_et_jean_roux', 2],
  ['leo_martin', 0],
  ['eleve_11', 0],
  ['puissance4', 0],
  ['le', 0],
  ['1', 0],
  ['', 0],
])('%j names nobody in particular', (file, count) => {
  expect(bestFits(file, CLASS, String)).toHaveLength(count);
});

test('two names agree when one only adds words, and have one key when only their order differs', () => {
  expect(namesAgree('Léa Martin', 'MARTIN Léa Marie')).toBe(true);
  expect(namesAgree('Léa Martin', 'Léo Martin')).toBe(false);
  expect(nameKey('Zoé Le Cœur')).toBe(nameKey('LE COEUR, Zoe'));
  expect(nameKey('Léa Martin')).not.toBe(nameKey('Léo Martin'));
});
