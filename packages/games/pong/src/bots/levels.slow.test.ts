import { seatBots } from '@nsi/core';
import { expect, test } from 'vitest';
import * as pong from '../index';
import * as bots from './index';

function winner(left, right, options) {
  const nextAction = seatBots(pong, { 1: left, 2: right }, options.seed);
  let state = pong.init(options);
  for (let tick = 0; tick < 216_000 && !pong.outcome(state); tick++) {
    state = pong.step(state, nextAction(state)).state;
  }
  return pong.outcome(state)?.winner;
}

function wins(bot, other, games, options) {
  const seeds = Array.from({ length: games }, (_, seed) => seed);
  return seeds.filter((seed) =>
    seed % 2
      ? winner(other, bot, { ...options, seed }) === 2
      : winner(bot, other, { ...options, seed }) === 1,
  ).length;
}

// Short games keep this quick, and only help the weaker bot.
test.each([
  ['easy', 'random'],
  ['medium', 'easy'],
  ['hard', 'medium'],
])(
  '%s wins 70 percent of 200 games against %s',
  (better, worse) => {
    expect(wins(bots[better], bots[worse], 200, { points: 2 })).toBeGreaterThanOrEqual(140);
  },
  120_000,
);

test.each([[{}], [{ paddleHeight: 3000, paddleSpeed: 1000, speedUp: 0 }]])(
  'every pairing ends, with %j',
  (options) => {
    for (const left of Object.values(bots)) {
      for (const right of Object.values(bots)) {
        expect([1, 2]).toContain(winner(left, right, { ...options, seed: 1, points: 1 }));
      }
    }
  },
);

/** Sees the ball a quarter of a second late, guesses where it is now, and knows nothing of walls. */
function slowHands({ player }) {
  const seen = [];
  return ({ ball, paddles }) => {
    seen.push(ball);
    const { y, dy } = seen.length > 15 ? seen.shift() : ball;
    const gap = y + 15 * dy - (paddles[player].y + paddles[player].height / 2);
    if (Math.abs(gap) < 250) return 'stay';
    return gap < 0 ? 'up' : 'down';
  };
}

test('slow hands beat easy, but not hard', () => {
  expect(wins(slowHands, bots.easy, 10, { points: 5 })).toBeGreaterThan(5);
  expect(wins(slowHands, bots.hard, 10, { points: 5 })).toBeLessThan(5);
}, 60_000);
