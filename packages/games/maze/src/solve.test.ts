import { expect, test } from 'vitest';
import { initialMaze, isOpen, solve } from '.';

const bend = { rows: 2, columns: 2, passages: ['30', '10'] };

test('goes from bottom left to top right unless told otherwise', () => {
  expect(solve(bend).map(({ row, column }) => `${row}${column}`)).toEqual(['10', '00', '01']);
  expect(solve(bend, { row: 1, column: 1 }, { row: 1, column: 0 })).toHaveLength(2);
});

test('takes a shortest way among loops, and gives null where there is none', () => {
  expect(solve(initialMaze({ seed: 1, algorithm: 'division' }))).toHaveLength(10 + 15 - 1);
  expect(solve(initialMaze({ seed: 1 }))).toBeNull();
});

test.each([
  ['bad-cell', () => solve(bend, { row: 2, column: 0 })],
  ['bad-cell', () => solve(bend, null)],
  ['bad-cell', () => isOpen(bend, { row: 0.5, column: 0 }, 'up')],
  ['bad-side', () => isOpen(bend, { row: 0, column: 0 }, 'north')],
  ['bad-maze', () => solve(null)],
  ['bad-maze', () => solve({ ...bend, passages: ['31', '10'] })],
  ['bad-maze', () => solve({ ...bend, passages: ['30', '1'] })],
])('refuses with %s (%#)', (code, call) => {
  expect(call).toThrow(expect.objectContaining({ code }));
});
