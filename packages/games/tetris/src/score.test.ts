import { expect, test } from 'vitest';
import { script } from '../fixtures/script';
import { narrate } from './text';

const modern = (options, ...rows) => script({ rules: 'guideline', ...options }, ...rows);
const awards = (events) => events.filter(({ type }) => type === 'points-scored');
const points = (events) => awards(events).map((award) => award.points);
const well = (rows) => Array(rows).fill('JJJJJ.JJJJ');
const CRUMB = 'L.........';
const UPRIGHT = 'rotate hardDrop';
const TRIPLE = ['JJ........', 'J.........', 'J.JJJJJJJJ', 'J..JJJJJJJ', 'J.JJJJJJJJ'];
const MINI_DOUBLE = ['J...JJ....', 'J.........', 'J.J..J....', 'JJJ..JJJJJ', 'JJJJ.JJJJJ'];
const INTO_TRIPLE = 'land left left rotate hardDrop';

test.each([
  [1, 100],
  [2, 300],
  [3, 500],
  [4, 800],
])('%i lines give %i a level', (lines, expected) => {
  for (const level of [1, 7]) {
    const game = modern({ queue: 'I', level }, CRUMB, ...well(lines));
    expect(points(game.tap(UPRIGHT))).toEqual([expected * level]);
  }
});

test('a cell gives 1 in a soft drop and 2 in a hard drop, at any level, and 0 in a fall', () => {
  const game = modern({ queue: 'OO', level: 2 });
  game.wait(48);
  game.tap('land');
  expect(game.state.score).toBe(19);
  game.tap('hardDrop hardDrop');
  expect(game.state.score).toBe(19 + 2 * 18);
});

test.each([
  ['full', 0, 400, ['...J......', '.JJ...JJJJ', '.JJJ.JJJJJ'], 'rotate land rotate hardDrop'],
  ['full', 1, 800, ['...J......', '.JJ...JJJJ', 'JJJJ.JJJJJ'], 'rotate land rotate hardDrop'],
  ['full', 2, 1200, ['...J......', 'JJJ...JJJJ', 'JJJJ.JJJJJ'], 'rotate land rotate hardDrop'],
  ['full', 3, 1600, TRIPLE, INTO_TRIPLE],
  ['mini', 0, 100, ['.JJJJJJJJ.'], 'left left left land rotate hardDrop'],
  ['mini', 1, 200, ['.JJJJJJJJJ'], 'left left left land rotate hardDrop'],
  ['mini', 2, 400, MINI_DOUBLE, 'rotateBack left land rotateBack right rotate hardDrop'],
])('a %s T-spin with %i lines gives %i', (spin, lines, expected, rows, keys) => {
  const events = modern({ queue: 'T' }, ...rows).tap(keys);
  expect(awards(events)).toMatchObject([{ spin, lines, points: expected }]);
});

test('the fifth kick makes a full T-spin of what would be a mini', () => {
  const game = modern({ queue: 'T' }, ...TRIPLE.slice(0, -1), 'J..JJJJJJJ');
  expect(awards(game.tap(INTO_TRIPLE))).toMatchObject([{ spin: 'full', lines: 2 }]);
});

test('a T that falls into the same corners after its turn is no T-spin', () => {
  const game = modern({ queue: 'T' }, '.JJJJJJJJJ');
  const events = game.tap('left left left rotate left hardDrop');
  expect(awards(events)).toMatchObject([{ spin: 'none', lines: 1, points: 100 }]);
});

test('back-to-back gives half as much again, across a piece that clears nothing', () => {
  const game = modern({ queue: 'IOI' }, ...well(8));
  const events = game.tap(`${UPRIGHT} left left left hardDrop ${UPRIGHT}`);
  expect(points(events)).toEqual([800, 1200]);
});

test('a plain clear breaks back-to-back, and each clear in a row adds 50 more', () => {
  const game = modern({ queue: 'III', level: 2 }, CRUMB, 'JJJ....JJJ', ...well(8));
  const events = game.tap(`${UPRIGHT} hardDrop ${UPRIGHT}`);
  expect(points(events)).toEqual([2 * 800, 2 * (100 + 50), 2 * (800 + 100)]);
});

test('a T-spin follows a Tetris back to back, and the combo is not multiplied', () => {
  const rows = [...TRIPLE.slice(0, 2), ...Array(4).fill('JJJJJJJJJ.')];
  const game = modern({ queue: 'IT' }, ...rows, ...TRIPLE.slice(2));
  game.tap('rotate right right right right hardDrop');
  expect(points(game.tap(INTO_TRIPLE))).toEqual([2400 + 50]);
});

test('a piece that clears nothing ends the combo', () => {
  const game = modern({ queue: 'IOI' }, 'JJJ....JJJ', 'JJJ....JJJ');
  expect(points(game.tap('hardDrop left left left hardDrop hardDrop'))).toEqual([100, 100]);
});

test.each([
  ['I', ['JJJ....JJJ'], 'hardDrop', 100 + 800],
  ['O', ['JJJJ..JJJJ', 'JJJJ..JJJJ'], 'hardDrop', 300 + 1200],
  ['J', ['JJJJ..JJJJ', 'JJJJ.JJJJJ', 'JJJJ.JJJJJ'], UPRIGHT, 500 + 1800],
  ['I', well(4), UPRIGHT, 800 + 2000],
])('a perfect clear by %s on %j', (queue, rows, keys, expected) => {
  expect(points(modern({ queue, level: 2 }, ...rows).tap(keys))).toEqual([2 * expected]);
});

test('a perfect clear by a back-to-back Tetris adds 3,200', () => {
  const game = modern({ queue: 'II', level: 2 }, ...well(8));
  expect(points(game.tap(`${UPRIGHT} ${UPRIGHT}`))).toEqual([2 * 800, 2 * (1200 + 50 + 3200)]);
});

test('the tenth line raises the level, after it is scored', () => {
  const game = modern({ queue: 'III' }, ...well(12));
  game.tap(`${UPRIGHT} ${UPRIGHT}`);
  expect(game.state.level).toBe(1);
  const events = game.tap(UPRIGHT);
  expect(events).toContainEqual({ type: 'level-reached', level: 2 });
  expect(narrate(awards(events)[0], 'en')).toBe(
    '4500 points (Tetris, back-to-back, combo 2, perfect clear).',
  );
});
