import { expect, test } from 'vitest';
import { rotateClockwise, transpose } from './turn';

const grid = [
  [1, 2, 3],
  [4, 5, 6],
];

test('turns a grid that is not square', () => {
  expect(transpose(grid)).toEqual([
    [1, 4],
    [2, 5],
    [3, 6],
  ]);
  expect(rotateClockwise(grid)).toEqual([
    [4, 1],
    [5, 2],
    [6, 3],
  ]);
});

test('refuses ragged rows', () => {
  expect(() => transpose([[1, 2], [3]])).toThrow(RangeError);
});
