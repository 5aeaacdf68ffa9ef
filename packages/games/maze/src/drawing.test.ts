import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { solve, toDrawing, toSvg } from '.';

const bend = { rows: 2, columns: 2, passages: ['30', '10'] };

test('draws each stretch of wall once, then the path through the middles of its cells', () => {
  const { shapes } = toDrawing(bend, { doors: false, path: solve(bend) });
  expect(shapes.map(({ points }) => points.join(' '))).toEqual([
    '0,0 48,0',
    '24,-24 48,-24',
    '0,-48 48,-48',
    '0,0 0,-48',
    '48,0 48,-48',
    '12,-36 12,-12 36,-12',
  ]);
});

test('refuses a path that jumps', () => {
  const path = [
    { row: 0, column: 0 },
    { row: 1, column: 1 },
  ];
  expect(() => toSvg(bend, { path })).toThrow(refusal('bad-cell'));
});
