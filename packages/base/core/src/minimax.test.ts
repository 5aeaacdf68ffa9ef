import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { nim } from '../fixtures/tiny-games';
import { minimax } from './minimax';
import { run } from './run';

const opening = (bot, sticks, seed) =>
  run(nim, { sticks }, { bots: { 1: bot }, seed, maxSteps: 1 }).save.actions[0];

test.each([1, 2, 3, 5, 6, 7, 9, 10, 11])('leaves a multiple of four from %d sticks', (sticks) => {
  expect(opening(minimax(nim, { depth: 11 }), sticks, sticks)).toBe(sticks % 4);
});

test('follows `evaluate` where it cannot see the end', () => {
  const bot = minimax(nim, { depth: 1, evaluate: ({ sticks }) => -Math.abs(sticks - 48) });
  expect(opening(bot, 50, 0)).toBe(2);
});

test('varies among equal moves', () => {
  const openings = Array.from({ length: 30 }, (_, seed) =>
    opening(minimax(nim, { depth: 2 }), 50, seed),
  );
  expect(new Set(openings).size).toBe(3);
});

test('refuses a depth of 0', () => {
  expect(() => minimax(nim, { depth: 0 })).toThrow(refusal('bad-options', { received: '0' }));
});
