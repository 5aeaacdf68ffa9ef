import { expect, test } from 'vitest';
import { formatCell, parseCell } from '.';

test.each([
  ['A1', 0, 0],
  ['B7', 6, 1],
  ['Z10', 9, 25],
  ['AA1', 0, 26],
  ['ZZ1', 0, 701],
  ['AAA1', 0, 702],
])('%s', (name, row, column) => {
  expect(formatCell({ row, column })).toBe(name);
  expect(parseCell(` ${name.toLowerCase()} `)).toEqual({ row, column });
});

test.each(['', 'B', '7', 'B0', 'B-1', 'É3', null])('refuses %j', (text) => {
  expect(() => parseCell(text)).toThrow(RangeError);
});
