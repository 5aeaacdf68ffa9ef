import { expect, test } from 'vitest';
import { firstContradiction, init, isCode, possibleCodes } from './index';

const history = [
  { guess: [0, 0, 1, 1], black: 0, white: 0 },
  { guess: [2, 2, 3, 4], black: 3, white: 0 },
];

test('each answer narrows the possible codes', () => {
  const counts = [0, 1, 2].map((length) => possibleCodes(history.slice(0, length)).length);
  expect(counts).toEqual([1296, 256, 12]);
  expect(possibleCodes(history)[0]).toEqual([2, 2, 2, 4]);
});

test('a view serves as the options', () => {
  const view = init({ duplicates: false });
  expect(possibleCodes(history, view).map((code) => code.join(''))).toEqual(['2534', '5234']);
  expect([isCode([0, 1, 2, 3], view), isCode([0, 1, 2, 2], view)]).toEqual([true, false]);
});

test('names the first answer that a guess contradicts', () => {
  expect(firstContradiction(history, [0, 5, 5, 5])).toBe(0);
  expect(firstContradiction(history, [5, 5, 5, 5])).toBe(1);
  expect(firstContradiction(history, [2, 2, 3, 5])).toBe(-1);
});

test.each([
  [null],
  [Array(1)],
  [[{ guess: [0, 0, 1], black: 0, white: 0 }]],
  [[{ guess: [0, 0, 1, 1], black: 3, white: 2 }]],
  [[{ guess: [0, 0, 1, 1] }]],
])('refuses the history %j', (bad) => {
  const refusal = expect.objectContaining({ code: 'bad-history' });
  expect(() => possibleCodes(bad)).toThrow(refusal);
  expect(() => firstContradiction(bad, [0, 0, 0, 0])).toThrow(refusal);
});
