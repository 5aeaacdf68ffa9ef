import { refusal } from '@nsi/build/refusal';
import { Random } from '@nsi/rng';
import { expect, test } from 'vitest';
import { dice, hide, nim, pennies } from '../fixtures/tiny-games';
import { replay } from './replay';
import { run } from './run';

test('the same seed gives the same game, and its save replays', () => {
  const result = run(dice, { seed: 'Ada' });
  expect(run(dice, { seed: 'Ada' })).toEqual(result);
  expect(replay(dice, result.save)).toEqual(result.state);
});

test('each bot has a stream of its own', () => {
  const { actions } = run(hide, {}, { seed: 7 }).save;
  expect(actions[0]).toBe(new Random('bot:1:7').randrange(10));
  expect(actions[1]).toBe(new Random('bot:2:7').randrange(10));
});

test('a bot is made once, and sees only its view', () => {
  const seen = [];
  function counting() {
    let next = 0;
    return (view) => {
      seen.push(view.secret);
      return next++;
    };
  }
  const { save } = run(hide, {}, { bots: { 1: () => () => 9, 2: counting } });
  expect(save.actions).toEqual([9, 0, 1, 2]);
  expect(seen).toEqual([null, null, null]);
});

test('where both move at once, each bot picks its own move', () => {
  const bots = { 1: () => (_view, legal) => legal[0], 2: () => (_view, legal) => legal[1] };
  const { save, outcome } = run(pennies, {}, { bots });
  expect(save.actions[0]).toEqual({ 1: 'heads', 2: 'tails' });
  expect(outcome.winner).toBe(2);
});

test('a game cut off has no outcome', () => {
  const { outcome, save } = run(nim, {}, { maxSteps: 2 });
  expect([outcome, save.actions.length]).toEqual([null, 2]);
  expect(() => run(nim, {}, { maxSteps: NaN })).toThrow(
    refusal('bad-options', { option: 'maxSteps' }),
  );
});
