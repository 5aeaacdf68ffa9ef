import { expect, test } from 'vitest';
import * as grids from './index';

const { formatCell, HEADINGS, neighbour, opposite, parseCell, ray } = grids;
const size = { rows: 3, columns: 4 };
const cell = parseCell('B2');

test('a ray stops at the edge, and leaves out where it starts', () => {
  const rays = HEADINGS.map((heading) => ray(size, cell, heading).map(formatCell).join(' '));
  expect(rays).toEqual(['A2', 'C2 D2', 'B3', 'B1', 'A1', 'C1', 'A3', 'C3']);
  expect(ray(size, parseCell('A1'), 'up-right')).toEqual([]);
  expect(() => ray(size, cell, 'north')).toThrow(RangeError);
});

test.each(HEADINGS)('the opposite of %s steps back', (heading) => {
  expect(neighbour(neighbour(cell, heading), opposite(heading))).toEqual(cell);
});

const grid = grids.createGrid(size, () => 0);
const pair = [0, 1];

test.each([
  ['isInside', size, pair],
  ['valueAt', grid, pair],
  ['withValue', grid, pair, 1],
  ['isSameCell', cell, pair],
  ['wrapCell', size, pair],
  ['neighbour', pair, 'up'],
  ['neighbours', size, pair],
  ['ray', size, pair, 'up'],
  ['collides', grid, [pair], 0],
  ['longestRun', grid, pair],
  ['formatCell', pair],
  ['toScreen', { origin: { x: 0, y: 0 }, cellSize: 1, rows: 3 }, pair],
])('%s refuses a pair for a cell', (name, ...values) => {
  expect(() => grids[name](...values)).toThrow('{ row, column }');
});
