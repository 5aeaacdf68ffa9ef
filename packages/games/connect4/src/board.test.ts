import { DIRECTIONS } from '@nsi/grid';
import { expect, test } from 'vitest';
import { isAligned, landingRow, winningCells } from './board';
import { fromMoves } from './moves';

test('a disc lands on the others, and -1 means full', () => {
  const { board } = fromMoves('1111112');
  expect([0, 1, 2].map((column) => landingRow(board, column))).toEqual([-1, 4, 5]);
});

test.each([
  ['1122334', 'horizontal'],
  ['7171717', 'vertical'],
  ['76654554344', 'descending'],
  ['12234334544', 'ascending'],
])('%s makes a %s line and no other', (moves, direction) => {
  const { board, lastMove } = fromMoves(moves);
  expect(DIRECTIONS.filter((each) => isAligned(board, lastMove, each))).toEqual([direction]);
});

test('empty cells make no line', () => {
  expect(isAligned(fromMoves('').board, { row: 0, column: 0 }, 'horizontal')).toBe(false);
});

test('a line of five has five winning cells', () => {
  const cells = winningCells(fromMoves('112244553').board);
  expect(cells).toEqual([0, 1, 2, 3, 4].map((column) => ({ row: 5, column })));
});

test.each([
  [() => landingRow([[0], [0, 0]], 0), 'bad-board'],
  [() => winningCells('xRJ'), 'bad-board'],
  [() => isAligned([[1]], undefined, 'vertical'), 'bad-action'],
  [() => isAligned([[1]], { row: 0, column: 0 }, 'diagonal'), 'bad-action'],
])('refuses %s', (misuse, code) => {
  expect(misuse).toThrow(expect.objectContaining({ code }));
});
