import { expect, test } from 'vitest';
import { formatBoard, parseBoard } from './board-text';

const board = [
  [0, 2, 0],
  [1, 1, 0],
];

test('writes both layouts', () => {
  expect(formatBoard(board)).toBe('1 2 3\nx J x\nR R x');
  expect(formatBoard(board, 'shell')).toBe('1 2 3\n_ O _\nX X _');
});

test.each([
  'xJx\nRRx',
  '\uFEFF1 2 3\r\n\r\nx J x  \r\nR R x\r\n',
  'XJX\nRRX',
  'x j x\nr r x',
  '_ O _\nX X _',
  '_o_\nxx_',
])('reads %j', (text) => {
  expect(parseBoard(text)).toEqual(board);
});

test.each([
  ['xxx\n\nRx', 'Board, line 3: expected 3 cells, got 2.'],
  ['xxx\nR_J', 'Board, line 2: expected x, R or J, got "_".'],
  ['', '1 to 20 rows'],
  ['x'.repeat(21), '1 to 20 cells'],
  [null, 'got null'],
])('refuses %j', (text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});
