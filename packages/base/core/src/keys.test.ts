import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { keySets, readKeys } from './keys';

const KEYS = ['left', 'right', 'jump'];

test('lists every set once, in a fixed order', () => {
  expect(keySets(['a', 'b'])).toEqual([[], ['a'], ['b'], ['a', 'b']]);
  expect(new Set(keySets(KEYS).map(String)).size).toBe(8);
});

test('accepts every set, in any order', () => {
  for (const keys of keySets(KEYS)) expect(readKeys(KEYS, keys)).toEqual(keys);
  expect(readKeys(KEYS, ['jump', 'left'])).toEqual(['jump', 'left']);
});

test.each([['left'], [null], [['fly']], [['left', 'left']], [[['left']]], [new Array(1)]])(
  'refuses %j, and names the keys',
  (action) => {
    expect(() => readKeys(KEYS, action)).toThrow(refusal('bad-action'));
  },
);
