import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { answerMatrix, codeMatrix, init, step, view } from './index';

const digits = (text) => [...text].map(Number);
const state = ['2315', '0521', '2105', '3405']
  .map(digits)
  .reduce((before, code) => step(before, code).state, init({ tries: 4 }));
const EMPTY = [-1, -1, -1, -1];

test('the codes take a row for each try, and the secret the last one', () => {
  const guesses = ['0521', '2105', '3405'].map(digits);
  expect(codeMatrix(view(state, 1))).toEqual([...guesses, EMPTY, [2, 3, 1, 5]]);
  expect(codeMatrix(view(state, 2))).toEqual([...guesses, EMPTY, EMPTY]);
});

test('the answers list blacks, then whites', () => {
  expect(answerMatrix(state)).toEqual([[1, 1, 1, -1], [0, 0, 1, -1], [0, 1, -1, -1], EMPTY]);
});

test('a bare history takes the default sizes', () => {
  expect(codeMatrix({ history: [] })).toEqual(Array(11).fill(EMPTY));
  expect(answerMatrix({ history: [] })).toEqual(Array(10).fill(EMPTY));
});

test('refuses a board that does not hold together', () => {
  expect(() => codeMatrix(null)).toThrow(refusal('bad-history'));
  expect(() => answerMatrix({ ...state, tries: 2 })).toThrow(refusal('bad-history'));
  expect(() => codeMatrix({ ...state, secret: [1] })).toThrow(refusal('bad-code'));
});
