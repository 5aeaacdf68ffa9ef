import { expect, test } from 'vitest';
import { codeOf, name } from '../fixtures/script';
import * as tetris from '.';

const { clearLines, collides, formatBoard, parseBoard, place, shapeCells, SHAPES } = tetris;

test("the exam's screen coordinates", () => {
  const screen = { ...tetris.SCREEN, rows: 3 };
  expect(tetris.toScreen(screen, { row: 2, column: 0 })).toEqual({ x: 275, y: 50 });
  expect(tetris.fromScreen(screen, { x: 300, y: 100 })).toEqual({ row: 0, column: 1 });
  expect(tetris.toScreen(tetris.SCREEN, { row: 0, column: 9 })).toEqual({ x: 500, y: 525 });
});

test('a turned shape is placed by its corner', () => {
  const turned = tetris.rotateClockwise(SHAPES.L);
  expect(name(shapeCells(turned, { row: -1, column: 3 }))).toBe('-1,4 0,4 1,4 1,5');
});

test.each([
  ['a free cell', 0, 0, false],
  ['above the grid', -3, 1, false],
  ['a block, even a falsy one', 1, 1, true],
  ['the left wall, even above the grid', -1, -1, true],
  ['the right wall', 0, 2, true],
  ['the floor', 2, 0, true],
])('collides with %s', (_, row, column, expected) => {
  const board = [
    [null, null],
    [null, 0],
  ];
  expect(collides(board, [{ row, column }])).toBe(expected);
});

test('clearLines leaves its argument alone', () => {
  const board = Object.freeze([Object.freeze([1, null]), Object.freeze([2, 3])]);
  expect(clearLines(board)).toEqual({ board: [[null, null], board[0]], rows: [1] });
});

test('place writes a piece and clears lines', () => {
  const piece = { kind: 'T', cells: shapeCells(SHAPES.T, { row: 18, column: 0 }) };
  const board = parseBoard('.T........');
  expect(place(parseBoard('...JJJJJJJ'), piece)).toEqual({ board, rows: [19] });
});

test('a board is read as any editor saves it', () => {
  const board = parseBoard('T.........\nTT......IO');
  expect(parseBoard('\uFEFF\r\nt . . . . . . . . .  \r\n  tt......io\r\n')).toEqual(board);
  expect(parseBoard(formatBoard(board))).toEqual(board);
  expect(() => parseBoard('..........\n\n...X......')).toThrow('line 3');
});

const board = parseBoard('J.........');

test.each([
  ['bad-board', () => parseBoard('.........')],
  ['bad-board', () => parseBoard('J.........\n'.repeat(21))],
  ['bad-board', () => parseBoard(null)],
  ['bad-argument', () => formatBoard('J')],
  ['bad-argument', () => clearLines([[1], [1, 2]])],
  ['bad-argument', () => collides([], [])],
  ['bad-argument', () => collides(board, [[0, 0]])],
  ['bad-argument', () => shapeCells(SHAPES.T, { row: 0.5, column: 0 })],
  ['bad-argument', () => place(board)],
  ['bad-argument', () => place(board, { kind: 'T', cells: [{ row: 19, column: 0 }] })],
  ['bad-argument', () => place(board, { kind: 'T', cells: [{ row: -1, column: 0 }] })],
  ['bad-argument', () => tetris.placements(board, 'X')],
  ['bad-options', () => tetris.placements(board, 'T', { from: { row: 0, column: 0, turns: 4 } })],
  ['bad-argument', () => tetris.perft('IIIIIII')],
  ['bad-argument', () => tetris.perft(4)],
])('%s: %s', (code, call) => {
  expect(codeOf(call)).toBe(code);
});
