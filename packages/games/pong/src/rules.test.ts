import { refusal } from '@nsi/build/refusal';
import { Match } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { easy, medium } from './bots';
import * as pong from './index';

const STAY = { 1: 'stay', 2: 'stay' };

function inPlay(ball, options = {}, rally = 0) {
  return { ...pong.init({ seed: 1, ...options }), serve: null, ball, rally };
}

test('keeps the engine contract', () => {
  const settings = { options: { points: 2 }, bots: { 1: easy, 2: medium }, maxSteps: 20_000 };
  expect(checkEngine(pong, { ...settings, games: 2 }).finished).toBe(2);
});

test('serves after a second, as Python draws it', () => {
  const match = new Match(pong, { seed: 42 });
  const events = Array.from({ length: 60 }, () => match.play(STAY));
  expect(events.slice(0, 59).flat()).toEqual([]);
  expect(events[59]).toEqual([{ type: 'ball-served', receiver: 1, angle: -30 }]);
  expect(match.state.ball).toEqual({ x: 3930, y: 2930, dx: -52, dy: -30 });
});

test('a centre hit goes straight, and faster', () => {
  const { state, events } = pong.step(inPlay({ x: 330, y: 2930, dx: -58, dy: 16 }), STAY);
  expect(events).toEqual([{ type: 'paddle-hit', player: 1, angle: 0, speed: 68 }]);
  expect(state.ball).toEqual({ x: 320, y: 2932, dx: 68, dy: 0 });
});

test('a hit on the tip is steep, and the speed has a cap', () => {
  const { events } = pong.step(inPlay({ x: 7500, y: 2370, dx: 160, dy: 0 }, {}, 50), STAY);
  expect(events).toEqual([{ type: 'paddle-hit', player: 2, angle: -60, speed: 160 }]);
});

test('a wall turns the ball back', () => {
  const { state, events } = pong.step(inPlay({ x: 4000, y: 10, dx: 52, dy: -30 }), STAY);
  expect(events).toEqual([{ type: 'wall-hit', wall: 'top' }]);
  expect(state.ball).toEqual({ x: 4052, y: 20, dx: 52, dy: 30 });
});

test('whoever misses receives the next serve, at the first speed', () => {
  const { state, events } = pong.step(inPlay({ x: -100, y: 10, dx: -60, dy: 0 }, {}, 9), STAY);
  expect(events).toEqual([{ type: 'point-scored', player: 2, scores: { 1: 0, 2: 1 } }]);
  expect(pong.view(state)).toMatchObject({ serve: { receiver: 1, ticks: 60 }, speed: 60 });
});

test('the last point ends the game', () => {
  const { state, events } = pong.step(
    inPlay({ x: 7990, y: 0, dx: 60, dy: 0 }, { points: 1 }),
    STAY,
  );
  expect(events.map((event) => pong.narrate(event, 'en'))).toEqual([
    'Point to player 1: 1 - 0.',
    'Player 1 wins the game!',
  ]);
  expect(pong.outcome(state)).toEqual({
    result: 'win',
    winner: 1,
    reason: 'points',
    scores: state.scores,
  });
  expect(pong.legalMoves(state, 1)).toEqual([]);
});

test.each([
  [{}, { option: 'seed' }],
  [{ seed: 1, height: 2000, paddleHeight: 1001 }, { received: '1001' }],
  [{ seed: 1, serveSpeed: 200 }, { received: '200' }],
])('refuses the options %j', (options, details) => {
  expect(() => pong.init(options)).toThrow(refusal('bad-options', details));
});

test.each([['up'], [{ 1: 'up' }], [{ 1: 'up', 2: 'left' }], [{ ...STAY, 3: 'up' }]])(
  'refuses the action %j',
  (action) => {
    expect(() => pong.step(pong.init({ seed: 1 }), action)).toThrow(refusal('bad-action'));
  },
);

const between = (min, max) => fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }));
const anyOptions = fc
  .record({
    seed: fc.nat(),
    width: between(2000, 40_000),
    height: between(2000, 40_000),
    paddleHeight: between(100, 20_000),
    ballSize: between(10, 400),
    paddleSpeed: between(10, 1000),
    serveSpeed: between(10, 1000),
    speedUp: between(0, 1000),
    maxSpeed: between(10, 1000),
  })
  .map((drawn) => ({
    ...drawn,
    paddleHeight: Math.min(drawn.paddleHeight, drawn.height >> 1),
    maxSpeed: Math.max(drawn.maxSpeed, drawn.serveSpeed),
  }));

/** An oracle in floating point: whether the ball's path goes clearly into the paddle. */
function crosses(ball, paddle, { ballSize, height }) {
  const floor = height - ballSize;
  for (let time = 0; time <= 1; time += 1 / 64) {
    const x = ball.x + ball.dx * time;
    const y = floor - Math.abs(floor - Math.abs(ball.y + ball.dy * time));
    const isLevel = y + ballSize > paddle.y + 2 && y < paddle.y + paddle.height - 2;
    if (isLevel && x + ballSize > paddle.x && x < paddle.x + paddle.width) return true;
  }
  return false;
}

test('at any size and speed the ball never tunnels, sticks or bounces twice on a paddle', () => {
  let hits = 0;
  const property = fc.property(anyOptions, fc.integer({ min: -60, max: 60 }), (options, aim) => {
    let state = pong.init({ ...options, points: 1000 });
    let lastHitter = null;
    for (let tick = 0; tick < 1000; tick++) {
      const { ball, paddles, serve, settings } = state;
      const chase = ({ y, height }) => (y + height * (0.5 + aim / 100) > ball.y ? 'up' : 'down');
      const step = pong.step(state, { 1: chase(paddles[1]), 2: chase(paddles[2]) });
      state = step.state;
      const hit = step.events.find(({ type }) => type === 'paddle-hit');
      if (state.ball.y < 0 || state.ball.y + settings.ballSize > settings.height) return false;
      if (serve) {
        lastHitter = null;
      } else if (hit) {
        if (hit.player === lastHitter || hit.speed > settings.maxSpeed) return false;
        lastHitter = hit.player;
        hits++;
      } else {
        if (crosses(ball, state.paddles[ball.dx < 0 ? 1 : 2], settings)) return false;
        if (!state.serve && (ball.dx === 0 || state.ball.x !== ball.x + ball.dx)) return false;
      }
    }
    return true;
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(hits).toBeGreaterThan(1000);
});
