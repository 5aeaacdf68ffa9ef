import { Random } from '@nsi/rng';
import { expect, test } from 'vitest';
import { script } from '../fixtures/script';

const column = (rows, line) => Array(rows).fill(line);

test.each([
  ['L', '0,5 1,3 1,4 1,5', 1110],
  ['J', '0,3 1,3 1,4 1,5', 1110],
  ['T', '0,4 1,3 1,4 1,5', 1110],
  ['S', '0,4 0,5 1,3 1,4', 1110],
  ['Z', '0,3 0,4 1,4 1,5', 1110],
  ['O', '0,4 0,5 1,4 1,5', 1110],
  ['I', '0,3 0,4 0,5 0,6', 1170],
])('%s spawns on %s and, untouched, locks on tick %i', (queue, cells, tick) => {
  const game = script({ queue });
  expect(game.cells()).toBe(cells);
  expect(game.ticksToLock()).toBe(tick);
  expect(game.outcome).toEqual({
    result: 'win',
    winner: 1,
    reason: 'queue-empty',
    scores: { 1: game.state.score },
  });
});

test('each piece is a choice among LJTIOZS', () => {
  const [game, random] = [script({ seed: 'NSI' }), new Random('NSI')];
  for (let count = 0; count < 6; count++) {
    expect(game.view().piece.kind).toBe(random.choice([...'LJTIOZS']));
    game.tap('hardDrop');
    game.ticksToLock();
  }
});

test('a soft drop falls every third tick, and leaves the lock delay whole', () => {
  expect(script({ queue: 'T' }).ticksToLock(['softDrop'])).toBe(18 * 3 + 30);
});

test('a soft drop does not zero the counter', () => {
  const game = script({ queue: 'T' });
  game.wait(10);
  game.play(['softDrop']);
  expect(game.view().box.row).toBe(1);
});

test('a hard drop lands without locking, and a second one zeroes nothing', () => {
  const game = script({ queue: 'T' });
  game.wait(40);
  expect(game.tap('hardDrop')).toEqual([{ type: 'piece-dropped', distance: 18 }]);
  game.tap('hardDrop');
  expect(game.ticksToLock()).toBe(27);
});

test('an accepted press zeroes the counter, and a refused one does not', () => {
  const game = script({ queue: 'O' }, '...J......');
  game.tap('hardDrop');
  game.wait(20);
  game.tap('rotate');
  game.wait(9);
  expect(game.tap('left')).toEqual([]);
  expect(game.ticksToLock()).toBe(19);
});

test('keys do not repeat; hold and rotateBack do nothing', () => {
  const game = script({ queue: 'TI' });
  game.hold(['left', 'hold', 'rotateBack'], 59);
  expect(game.cells()).toBe('0,3 1,2 1,3 1,4');
  expect(game.view()).toMatchObject({ hold: null, canHold: false, next: [], ghost: null });
});

test('presses apply in order: left, right, rotate, hard drop', () => {
  const game = script({ queue: 'T' });
  const events = game.play(['hardDrop', 'rotate', 'right', 'left']);
  expect(events.map(({ type, direction }) => direction ?? type)).toEqual([
    'left',
    'right',
    'piece-rotated',
    'piece-dropped',
  ]);
  expect(game.cells()).toBe('17,4 18,4 18,5 19,4');
});

test('an I turns at spawn, into the space above the grid', () => {
  const game = script({ queue: 'I' });
  game.tap('rotate');
  expect(game.cells()).toBe('-1,5 0,5 1,5 2,5');
});

test.each([
  ['the left wall', 'rotate left left left left left'],
  ['the right wall', 'rotate right right right right'],
  ['the floor', 'hardDrop'],
])('%s refuses to let an I turn', (_, keys) => {
  const game = script({ queue: 'I' });
  game.tap(keys);
  expect(game.tap('rotate')).toEqual([]);
});

test('full rows go, even apart, and nothing is scored', () => {
  const game = script({ queue: 'IT' }, 'JJJJJ.JJJJ', 'L.LLL.LLLL', 'SSSSS.SSSS');
  game.tap('rotate hardDrop');
  expect(game.wait(29)).toContainEqual({ type: 'lines-cleared', rows: [17, 19] });
  const rows = game.view().board.map((row) => row.map((cell) => cell ?? '.').join(''));
  expect(rows.slice(17)).toEqual(['..........', '.....I....', 'L.LLLILLLL']);
  expect(game.view()).toMatchObject({ lines: 2, score: 0, level: 1 });
});

test('the game is lost when a piece spawns on a block', () => {
  const game = script({ queue: 'OO' }, ...column(18, '....J.....'));
  expect(game.ticksToLock()).toBe(30);
  expect(game.outcome).toEqual({
    result: 'loss',
    winner: null,
    reason: 'block-out',
    scores: { 1: game.state.score },
  });
  expect(script({ queue: 'O' }, ...column(19, '....J.....')).outcome.reason).toBe('block-out');
});

test('the game is lost when one cell locks above the grid', () => {
  const game = script({ queue: 'I' }, ...column(17, '.....J....'));
  game.tap('rotate');
  game.ticksToLock();
  expect(game.outcome).toEqual({
    result: 'loss',
    winner: null,
    reason: 'lock-out',
    scores: { 1: game.state.score },
  });
});
