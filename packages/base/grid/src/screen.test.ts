import { expect, test } from 'vitest';
import { fromScreen, toScreen } from './screen';

const screen = { origin: { x: 275, y: 50 }, cellSize: 25, rows: 3 };

test.each([
  [
    { row: 2, column: 0 },
    { x: 275, y: 50 },
  ],
  [
    { row: 0, column: 1 },
    { x: 300, y: 100 },
  ],
])('cell %j is at %j', (cell, point) => {
  expect(toScreen(screen, cell)).toEqual(point);
  expect(fromScreen(screen, point)).toEqual(cell);
  expect(fromScreen(screen, { x: point.x + 24, y: point.y + 24 })).toEqual(cell);
});
