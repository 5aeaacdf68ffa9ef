import { expect, test } from 'vitest';
import { shortestPath } from './path';
import { neighbour } from './side';

function path(lines, goal) {
  const size = { rows: lines.length, columns: lines[0].length };
  const isFree = ({ row, column }) => lines[row][column] === '.';
  const cells = shortestPath(size, { row: 0, column: 0 }, goal, (cell, side) =>
    isFree(neighbour(cell, side)),
  );
  return cells?.map(({ row, column }) => `${row}${column}`).join(' ') ?? null;
}

test('goes round a wall by the shortest way', () => {
  expect(path(['.#.', '...', '...'], { row: 0, column: 2 })).toBe('00 10 11 12 02');
});

test('is the start alone when it is the goal, and null when walled off', () => {
  expect(path(['.#.'], { row: 0, column: 0 })).toBe('00');
  expect(path(['.#.'], { row: 0, column: 2 })).toBeNull();
});
