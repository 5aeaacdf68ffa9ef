import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { bounce, movePaddle, reboundAngle, velocity } from './index';

test('what overshoots a wall comes back', () => {
  expect(bounce(10, 5, 100)).toEqual({ y: 15, dy: 5 });
  expect(bounce(3, -10, 100)).toEqual({ y: 7, dy: 10 });
  expect(bounce(95, 10, 100)).toEqual({ y: 95, dy: -10 });
  expect(bounce(90, 10, 100)).toEqual({ y: 100, dy: 10 });
  expect(bounce(50, 170, 100)).toEqual({ y: 20, dy: 170 });
});

test('a paddle has nine zones, and its centre sends the ball straight', () => {
  const offsets = [-90, -60, -40, -20, -9, 0, 9, 10, 40, 60, 90];
  const angles = [-60, -45, -30, -15, 0, 0, 0, 15, 30, 45, 60];
  expect(offsets.map((offset) => reboundAngle(offset, 90))).toEqual(angles);
});

test.each([-60, -45, -30, -15, 0, 15, 30, 45, 60])('%i° agrees with trigonometry', (angle) => {
  const radians = (angle * Math.PI) / 180;
  const [dx, dy] = [Math.cos(radians), Math.sin(radians)].map((share) => Math.round(1000 * share));
  expect(velocity(1000, angle)).toEqual({ dx, dy });
});

test('a paddle stops at the walls', () => {
  expect(['up', 'down', 'stay'].map((move) => movePaddle(4, move, 7, 10))).toEqual([0, 10, 4]);
});

test.each([
  [() => bounce(101, 1, 100), refusal('bad-argument', { received: '101' })],
  [() => reboundAngle(0.5, 10), refusal('bad-argument', { received: '0.5' })],
  [() => velocity(10, 20), refusal('bad-argument', { received: '20' })],
  [() => movePaddle(0, 'left', 1, 10), refusal('bad-action', { received: '"left"' })],
])('a bad argument is refused (%#)', (call, error) => {
  expect(call).toThrow(error);
});
