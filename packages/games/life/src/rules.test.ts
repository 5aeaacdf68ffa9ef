import { refusal } from '@nsi/build/refusal';
import { run } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import { countNeighbours } from '@nsi/grid';
import { expect, test } from 'vitest';
import * as life from './index';

const { evolve, population, parseRle, formatRle } = life;
const boardOf = (pattern, side) => life.init({ pattern, rows: side, columns: side }).board;

test('keeps the contract', () => {
  expect(checkEngine(life, { options: { rows: 5, columns: 6 }, games: 4 }).finished).toBe(4);
});

test('the R-pentomino settles at generation 1,103, with 116 cells', () => {
  // Wide enough for its six gliders to meet no edge.
  const before = evolve(boardOf('r-pentomino', 560), 1102);
  expect(population(before)).not.toBe(116);
  for (const more of [1, 2, 3, 10]) expect(population(evolve(before, more))).toBe(116);
}, 60_000);

test.each([
  ['block', 'still', 1, 1],
  ['beehive', 'still', 1, 1],
  ['blinker', 'periodic', 2, 2],
  ['toad', 'periodic', 2, 2],
  ['beacon', 'periodic', 2, 2],
  ['pulsar', 'periodic', 3, 3],
  ['pentadecathlon', 'periodic', 15, 15],
  ['diehard', 'extinct', 1, 130],
  ['glider', 'periodic', 4 * 30, 4 * 30],
  ['spaceship', 'periodic', 2 * 30, 2 * 30],
])('%s is %s, with period %i, at generation %i', (pattern, reason, period, generation) => {
  const side = pattern === 'diehard' ? 50 : 30;
  const { state, outcome } = run(life, { pattern, rows: side, columns: side, wrap: true });
  expect([outcome.reason, state.period, state.generation]).toEqual([reason, period, generation]);
});

test('the gun adds a glider every 30 generations', () => {
  expect([0, 30, 60].map((count) => population(evolve(boardOf('glider-gun', 60), count)))).toEqual([
    36, 41, 46,
  ]);
});

test.each([
  ['B3/S23', [3], [2, 3]],
  ['B36/S23', [3, 6], [2, 3]],
  ['B2/S', [2], []],
  ['b018/s08', [0, 1, 8], [0, 8]],
])('%s agrees with counting neighbours', (rule, births, survivals) => {
  for (const wrap of [false, true]) {
    const first = life.init({ seed: rule, rows: 9, columns: 13, density: 50 }).board;
    let board = first;
    for (let count = 1; count <= 4; count++) {
      const around = countNeighbours(board, Boolean, { diagonals: true, wrap });
      board = board.map((line, r) =>
        line.map((cell, c) => Number((cell ? survivals : births).includes(around[r][c]))),
      );
      expect(evolve(first, count, { rule, wrap })).toEqual(board);
    }
  }
});

test('an endless game tells its period, and forgets it when a cell is flipped', () => {
  const { state, outcome } = run(life, { pattern: 'blinker', endless: true }, { maxSteps: 9 });
  expect([outcome, state.period]).toEqual([null, 2]);
  const flipped = life.step(state, { row: 0, column: 0 }).state;
  expect([flipped.board[0][0], flipped.period, flipped.generation]).toEqual([1, null, 9]);
});

test('reads and writes RLE', () => {
  const board = [
    [0, 1, 0],
    [0, 0, 1],
    [1, 1, 1],
  ];
  expect(formatRle(board)).toBe('x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n');
  expect(parseRle('#N Glider\r\nx=3,y=3,rule=23/36\r\nbob$2b\r\no$3o! The end')).toEqual({
    board,
    rule: 'B36/S23',
  });
  for (const density of [0, 1, 50, 100]) {
    const soup = life.init({ seed: 1, density }).board;
    expect(parseRle(formatRle(soup)).board).toEqual(soup);
    expect(formatRle(soup)).not.toMatch(/.{71}/);
  }
});

test.each([
  '',
  'bo$!',
  'x = 2, y = 1\n3o!',
  'x = 2, y = 1\nz!',
  'x = 2, y = 1\no2',
  'x = 99999, y = 9\n!',
  'x = 1, y = 1, rule = WireWorld\no!',
])('refuses the RLE %j', (text) => {
  expect(() => parseRle(text)).toThrow(refusal('bad-rle'));
});

test.each([
  {},
  { board: [[1], [1, 0]] },
  { board: [[2]] },
  { seed: 1, rule: 'B9/S' },
  { pattern: 'pulsar', rows: 5 },
])('refuses the options %j', (options) => {
  expect(() => life.init(options)).toThrow(refusal('bad-options'));
});
