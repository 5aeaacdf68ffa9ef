import { expect, test } from 'vitest';
import { parseSeed, randomSeed } from './seed';

test.each([
  ['42', 42],
  ['007', 7],
  ['4.2', '4.2'],
  ['-3', '-3'],
  ['Zoe\u0301', 'Zo\u00e9'],
])('reads %j as %j', (text, seed) => {
  expect(parseSeed(text)).toBe(seed);
});

test('refuses digits that a number cannot hold exactly', () => {
  expect(() => parseSeed('9007199254740993')).toThrow(RangeError);
});

test('a drawn seed reads back as itself', () => {
  const seed = randomSeed();
  expect(parseSeed(String(seed))).toBe(seed);
});
