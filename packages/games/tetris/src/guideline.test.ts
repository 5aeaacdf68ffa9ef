import { Random } from '@nsi/rng';
import { describe, expect, test } from 'vitest';
import { name, script } from '../fixtures/script';
import { timeToFallOneRow } from './speed';

const modern = (options, ...rows) => script({ rules: 'guideline', ...options }, ...rows);
const column = (rows, line) => Array(rows).fill(line);

test('pieces come from shuffled bags, with five previews', () => {
  const random = new Random(7);
  const bags = [[...'LJTIOZS'], [...'LJTIOZS']];
  for (const bag of bags) random.shuffle(bag);
  const game = modern({ seed: 7 });
  for (let dealt = 0; dealt < 8; dealt++) {
    const { piece, next } = game.view();
    expect([piece.kind, ...next]).toEqual(bags.flat().slice(dealt, dealt + 6));
    game.tap('hardDrop');
  }
});

test.each([
  ['T', '-2,4 -1,3 -1,4 -1,5', '18,4 19,3 19,4 19,5'],
  ['O', '-2,4 -2,5 -1,4 -1,5', '18,4 18,5 19,4 19,5'],
  ['I', '-1,3 -1,4 -1,5 -1,6', '19,3 19,4 19,5 19,6'],
])('%s spawns just above the grid, and a hard drop locks it on its ghost', (queue, top, bottom) => {
  const game = modern({ queue });
  expect([game.cells(), name(game.view().ghost.cells)]).toEqual([top, bottom]);
  expect(name(game.tap('hardDrop')[1].cells)).toBe(bottom);
});

describe('hold', () => {
  test('works once a piece, and gives it back as it spawns', () => {
    const game = modern({ queue: 'TIOL' });
    game.tap('rotate left hold');
    expect(game.view()).toMatchObject({ hold: 'T', canHold: false, next: ['O', 'L'] });
    expect(game.tap('hold')).toEqual([]);
    game.tap('hardDrop hold');
    expect(game.view()).toMatchObject({ hold: 'O', next: ['L'] });
    expect(game.cells()).toBe('-2,4 -1,3 -1,4 -1,5');
  });

  test('cannot take the last piece of a queue', () => {
    expect(modern({ queue: 'T' }).tap('hold')).toEqual([]);
  });
});

describe('key repeat', () => {
  const shifts = (game, keys, ticks) =>
    Array.from({ length: ticks }, () => game.play(keys)[0]?.direction[0] ?? '.').join('');

  test('waits 10 ticks, then comes every 2', () => {
    expect(shifts(modern({ queue: 'O' }), ['left'], 18)).toBe('l.........l.l.l...');
    const tuned = modern({ queue: 'O', repeatDelay: 3, repeatInterval: 1 });
    expect(shifts(tuned, ['right'], 7)).toBe('r..rrr.');
  });

  test('gives way to the later arrow, then comes back to the other', () => {
    const game = modern({ queue: 'O' });
    game.play(['left']);
    expect(shifts(game, ['left', 'right'], 11)).toBe('r.........r');
    expect(shifts(game, ['left'], 2)).toBe('l.');
  });

  test('opposite keys pressed together cancel out', () => {
    expect(modern({ queue: 'T' }).hold(['left', 'right', 'rotate', 'rotateBack'], 20)).toEqual([]);
  });
});

describe('SRS', () => {
  test.each([
    ['at spawn', 'rotate', '-2,5 -1,5 0,5 1,5'],
    ['back at spawn', 'rotateBack', '-2,4 -1,4 0,4 1,4'],
    ['at the left wall', 'rotate left left left left left rotate', '0,0 0,1 0,2 0,3'],
    ['back at the left wall', 'rotate left left left left left rotateBack', '-1,0 -1,1 -1,2 -1,3'],
    ['at the right wall', 'rotate right right right right rotate', '0,6 0,7 0,8 0,9'],
    ['back at the right wall', 'rotate right right right right rotateBack', '-1,6 -1,7 -1,8 -1,9'],
    ['on the floor', 'land rotate', '16,6 17,6 18,6 19,6'],
    ['back on the floor', 'land rotateBack', '16,3 17,3 18,3 19,3'],
  ])('an I turns %s', (_, keys, cells) => {
    const game = modern({ queue: 'I' });
    game.tap(keys);
    expect(game.cells()).toBe(cells);
  });

  test('a turn is refused when no kick fits', () => {
    const game = modern({ queue: 'I' }, ...column(8, 'JJJJJ.JJJJ'));
    game.tap('rotate land');
    expect(game.tap('rotate rotateBack')).toEqual([]);
  });
});

describe('gravity', () => {
  test('the table follows the formula, and stops at level 20', () => {
    for (let level = 1; level <= 20; level++) {
      const seconds = (0.8 - 0.007 * (level - 1)) ** (level - 1);
      expect(timeToFallOneRow(level)).toBe(Math.round(seconds * 1e6) * 60);
    }
    expect(timeToFallOneRow(99)).toBe(timeToFallOneRow(20));
  });

  test.each([
    [1, [], 1200],
    [1, ['softDrop'], 60],
    [2, [], 952],
    [15, [], 9],
    [20, [], 1],
  ])('at level %i with %j, twenty rows take %i ticks', (level, keys, ticks) => {
    expect(modern({ queue: 'T', level }).ticksToLock(keys)).toBe(ticks + 30);
  });
});

describe('lock delay', () => {
  const shuffle = (game, moves) => {
    for (let move = 0; move < moves; move++) {
      game.wait(9);
      game.play([move % 2 ? 'left' : 'right']);
    }
  };

  test.each([
    [15, 29],
    [16, 19],
  ])('after %i moves on the floor, %i ticks are left', (moves, ticks) => {
    const game = modern({ queue: 'O' });
    game.tap('land');
    shuffle(game, moves);
    expect(game.ticksToLock()).toBe(ticks);
  });

  test('a lower row gives the resets back', () => {
    const game = modern({ queue: 'O' }, 'JJJJJJ....');
    game.tap('land');
    shuffle(game, 15);
    game.tap('right land');
    shuffle(game, 15);
    expect(game.ticksToLock()).toBe(29);
  });

  test.each([...'TILS'])('turning an %s for ever does not keep it in play', (queue) => {
    const game = modern({ queue });
    game.tap('land');
    for (let tick = 0; tick < 1000 && !game.outcome; tick++) game.play(tick % 2 ? [] : ['rotate']);
    expect(game.state.pieces).toBe(1);
  });
});

describe('topping out', () => {
  test('a piece locked wholly above the grid loses', () => {
    const game = modern({ queue: 'OT' }, ...column(20, '....J.....'));
    game.tap('hardDrop');
    expect(game.outcome).toEqual({
      result: 'loss',
      winner: null,
      reason: 'lock-out',
      scores: { 1: game.state.score },
    });
  });

  test('a piece that spawns on a block loses', () => {
    const game = modern({ queue: 'OT' }, ...column(19, '....J.....'));
    game.tap('hardDrop');
    expect(game.outcome).toEqual({
      result: 'loss',
      winner: null,
      reason: 'block-out',
      scores: { 1: game.state.score },
    });
  });

  test('blocks in the hidden rows come down with a clear', () => {
    const game = modern({ queue: 'OIT' }, ...column(18, 'J.........'), 'JJJ....JJJ');
    game.tap('left left left left hardDrop');
    expect(game.view().board[0].slice(0, 2)).toEqual(['O', 'O']);
    game.tap('hardDrop');
    expect(
      game
        .view()
        .board.map((row) => row[1])
        .slice(0, 3),
    ).toEqual(['O', 'O', null]);
  });
});
