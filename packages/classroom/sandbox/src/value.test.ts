import { expect, test } from 'vitest';
import { equal, repr, tuple } from './value';

test.each([
  [null, 'None'],
  [[true, -1.5, 2n ** 64n], '[True, -1.5, 18446744073709551616]'],
  [tuple(1), '(1,)'],
  [new Set(), 'set()'],
  [{ a: tuple('é', '') }, "{'a': ('é', '')}"],
  ["l'as\u00a0\n", "'l\\'as\\u00a0\\n'"],
  [-Infinity, "float('-inf')"],
])('repr %#', (value, text) => expect(repr(value)).toBe(text));

test('repr refuses what Python has no value for', () => {
  expect(() => repr([undefined])).toThrow(/got undefined/);
});

test.each([
  [[1, [2]], tuple(1, tuple(2)), true],
  [0.1 + 0.2, 0.3, true],
  [0, 7e-15, false],
  [6.6e-34, 6.7e-34, false],
  [true, 1, true],
  [{ a: 1 }, new Map([['a', 1]]), true],
  [new Set([1, 2]), new Set([2, 1]), true],
  [1e12, 1e12 + 1, false],
  ['1', 1, false],
  [null, 0, false],
  [[1], [1, null], false],
  [new Set([1]), [1], false],
])('equal %#', (a, b, same) => {
  expect([equal(a, b), equal(b, a)]).toEqual([same, same]);
});
