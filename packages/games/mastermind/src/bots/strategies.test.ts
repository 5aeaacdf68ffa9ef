import { refusal } from '@nsi/build/refusal';
import { Match, run, seatBots } from '@nsi/core';
import { expect, test } from 'vitest';
import * as mastermind from '../index';
import { entropy, expectedSize, knuth, mostParts, simple } from './index';

const BOTS = Object.entries({
  simple,
  knuth,
  entropy,
  'expected-size': expectedSize,
  'most-parts': mostParts,
});

test.each(BOTS)('%s codes at random and decodes as breakCode does', (strategy, bot) => {
  const options = { rounds: 6, duplicates: false };
  const { finished } = run(mastermind, options, { bots: { 1: bot, 2: bot }, seed: 3 }).state;
  expect(new Set(finished.map(({ secret }) => secret.join())).size).toBe(6);
  for (const { secret, history } of finished) {
    const guesses = mastermind.breakCode(secret, { strategy, duplicates: false });
    expect(history.map(({ guess }) => guess)).toEqual(guesses);
  }
});

test.each(BOTS)("%s makes use of someone else's guesses", (_strategy, bot) => {
  const match = new Match(mastermind, { rounds: 1 });
  for (const typed of ['6534', '6535', '1534', '6512']) match.play(mastermind.parseAction(typed));
  match.play(seatBots(mastermind, { 2: bot }, 0)(match.state));
  expect(match.outcome.winner).toBe(2);
});

test('a bot that could not decode refuses from its first move', () => {
  const start = (rounds) =>
    run(mastermind, { pegs: 6, rounds }, { bots: { 1: knuth }, maxSteps: 1 });
  expect(() => start(2)).toThrow(refusal('bad-options', { received: '46656' }));
  expect(start(1).state.phase).toBe('decoding');
});
