import { refusal } from '@nsi/build/refusal';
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
  ['xxx\n\nRx', '2'],
  ['xxx\nR_J', '"_"'],
  ['', '""'],
  ['x'.repeat(21), '"xxxxxxxxxxxxxxxxxxxxx"'],
  [null, 'null'],
])('refuses %j', (text, received) => {
  expect(() => parseBoard(text)).toThrow(refusal('bad-board', { received }));
});
