import { run } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import { expect, test } from 'vitest';
import { cycle, greedy } from './bots';
import * as snake from './index';

const cells = (...pairs) => pairs.map(([row, column]) => ({ row, column }));
const start = (changes) => ({
  ...snake.init({ seed: 1 }),
  apple: { row: 0, column: 0 },
  ...changes,
});
const after = (state, ...ticks) => ticks.reduce((now, keys) => snake.step(now, keys).state, state);

test.each([{}, { wrap: true, rows: 5, columns: 5 }])('keeps the contract: %j', (options) => {
  expect(
    checkEngine(snake, { options, bots: { 1: greedy }, games: 2, maxSteps: 150 }).steps,
  ).toBeGreaterThan(20);
});

test('two turns typed within one tick are both made, once, however long the keys are held', () => {
  const keys = ['up', 'left'];
  expect(after(start(), keys, [], []).body).toEqual(cells([5, 1], [5, 2], [5, 3]));
  expect(after(start(), keys, keys, keys).body).toEqual(cells([5, 1], [5, 2], [5, 3]));
});

test('it cannot turn straight back', () => {
  expect(after(start(), ['left'])).toMatchObject({ heading: 'right', crash: null });
});

test('an apple adds a cell and a point', () => {
  const fed = after(start({ apple: { row: 6, column: 4 } }), []);
  expect(fed).toMatchObject({ score: 1, body: cells([6, 4], [6, 3], [6, 2], [6, 1]) });
  expect(fed.body).not.toContainEqual(fed.apple);
});

test('an edge kills, unless the edges meet', () => {
  const body = cells([6, 15], [6, 14], [6, 13]);
  expect(snake.outcome(after(start({ body }), []))).toMatchObject({
    result: 'loss',
    reason: 'wall',
  });
  expect(after(start({ body, wrap: true }), []).body[0]).toEqual({ row: 6, column: 0 });
});

test('the head may follow the tail, and nothing else', () => {
  const ring = cells([6, 3], [6, 2], [5, 2], [5, 3]);
  expect(after(start({ body: ring }), ['up']).crash).toBeNull();
  expect(after(start({ body: [...ring, ...cells([5, 4])] }), ['up']).crash).toBe('body');
});

test("the first apple is Python's random.choice of the free cells", () => {
  // random.seed(42); random.choice(range(189)) is 163, and the snake covers three cells before it.
  expect(snake.init({ seed: 42 }).apple).toEqual({ row: 10, column: 6 });
});

test.each([
  [5, 5],
  [5, 6],
  [6, 5],
  [6, 6],
  [7, 9],
  [8, 7],
])('cycle fills %i × %i', (rows, columns) => {
  for (let seed = 0; seed < 8; seed++) {
    const { outcome } = run(
      snake,
      { seed, rows, columns, wrap: seed === 7 },
      { bots: { 1: cycle }, maxSteps: 5000 },
    );
    expect(outcome).toMatchObject({ reason: 'board-full', scores: { 1: rows * columns - 3 } });
  }
});
