import { refusal } from '@nsi/build/refusal';
import { run } from '@nsi/core';
import { expect, test } from 'vitest';
import { hard, random } from '../bots';
import * as connect4 from '../index';
import { perfect } from './perfect';

test('against itself, it opens in the centre and wins on move 41', () => {
  const { outcome, save } = run(connect4, {}, { bots: { 1: perfect, 2: perfect }, seed: 1 });
  expect([save.actions[0], save.actions.length, outcome.winner]).toEqual([3, 41, 1]);
});

test.each([1, 2, 3])('playing first, it beats the hard bot with seed %i', (seed) => {
  expect(run(connect4, {}, { bots: { 1: perfect, 2: hard }, seed }).outcome.winner).toBe(1);
});

test('a seed gives the same game, whatever its table has learnt since', () => {
  const play = () => run(connect4, {}, { bots: { 1: random, 2: perfect }, seed: 4 }).save;
  expect(play()).toEqual(play());
});

test('it refuses another board', () => {
  expect(() => run(connect4, { rows: 5 }, { bots: { 1: perfect } })).toThrow(
    refusal('unsupported-board', { rows: 5 }),
  );
});
