import { opponent, run } from '@nsi/core';
import { expect, test } from 'vitest';
import * as connect4 from '../index';
import * as levels from './levels';

test.each([
  ['easy', 'random'],
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s wins at least 70 %% of 200 games against %s', (stronger, weaker) => {
  let wins = 0;
  for (let seed = 0; seed < 200; seed++) {
    const side = seed % 2 === 0 ? 1 : 2;
    const bots = { [side]: levels[stronger], [opponent(side)]: levels[weaker] };
    if (run(connect4, {}, { bots, seed }).outcome.winner === side) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(140);
});

test.each(['easy', 'medium', 'hard'])('%s takes a win, and otherwise blocks one', (level) => {
  const reply = (moves) => {
    const bots = { 1: levels[level], 2: levels[level] };
    return run(connect4, { board: connect4.fromMoves(moves).board }, { bots, maxSteps: 1 }).save
      .actions;
  };
  expect([reply('717171'), reply('71717')]).toEqual([[6], [6]]);
});

test.each([
  { rows: 1, columns: 1 },
  { rows: 4, columns: 20, connect: 3, first: 2 },
])('play on %j', (options) => {
  expect(
    run(connect4, options, { bots: { 1: levels.hard, 2: levels.medium } }).outcome,
  ).not.toBeNull();
});
