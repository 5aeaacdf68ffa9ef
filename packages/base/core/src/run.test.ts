import { refusal } from '@nsi/build/refusal';
import { describe, expect, test } from 'vitest';
import * as cochon from '../fixtures/cochon';
import { dice, hide, nim, pennies } from '../fixtures/tiny-games';
import { replay } from './replay';
import { run } from './run';
import { runAsync } from './run-async';

test('the same seed gives the same game, and its save replays', () => {
  const result = run(dice, { seed: 'Ada' });
  expect(run(dice, { seed: 'Ada' })).toEqual(result);
  expect(replay(dice, result.save)).toEqual(result.state);
});

describe.each([run, runAsync])('%o', (play) => {
  test('draws a seed that is left out, and returns it', async () => {
    const games = await Promise.all(Array.from({ length: 20 }, () => play(hide, {})));
    expect(new Set(games.map(({ state }) => state.secret)).size).toBeGreaterThan(1);
    expect(await play(hide, {}, { seed: games[0].seed })).toEqual(games[0]);
  });

  test('seeds a game that needs it, and no other', async () => {
    expect((await play(dice, {}, { seed: 7 })).save.options).toEqual({ seed: 7 });
    expect((await play(dice, { seed: 1 }, { seed: 7 })).save.options).toEqual({ seed: 1 });
    expect((await play(nim, {}, { seed: 7 })).save.options).toEqual({});
    const { save, seed } = await play(dice, {});
    expect(save.options).toEqual({ seed });
    await expect(async () => play(dice, { target: 0 })).rejects.toThrow(
      refusal('bad-options', { option: 'target' }),
    );
  });

  test("does not tell a bot the game's seed", async () => {
    const told = [];
    const spy = (seat) => {
      told.push(JSON.stringify(seat));
      expect(() => seat.random.state).toThrow(TypeError);
      return () => 'two';
    };
    await play(dice, { seed: 'telltale' }, { bots: { 1: spy } });
    expect(told).toEqual([expect.not.stringContaining('telltale')]);
  });

  test('takes a plain function for a bot', async () => {
    const bots = { 1: (_view, legal) => legal[0], 2: (_view, legal) => legal.at(-1) };
    expect((await play(nim, { sticks: 5 }, { bots })).save.actions).toEqual([1, 3, 1]);
  });

  test('seats as many bots as the game has seats', async () => {
    const seated = [];
    const bot = ({ player, random }) => {
      seated.push(player);
      return (_view, legal) => random.choice(legal);
    };
    const bots = { 1: bot, 2: bot, 3: bot, 4: bot };
    await play(cochon, { players: 4 }, { bots, seed: 1 });
    expect(seated).toEqual([1, 2, 3, 4]);
    await expect(async () => play(cochon, { players: 3 }, { bots })).rejects.toThrow(
      refusal('bad-options'),
    );
  });
});

test('run and runAsync play the same game from a seed', async () => {
  expect(await runAsync(cochon, {}, { seed: 7 })).toMatchObject(run(cochon, {}, { seed: 7 }));
});

test('a bot may reorder a long list of moves, and cannot write on those that it shares', () => {
  const moves = Array.from({ length: 20_000 }, (_, index) => [index]);
  const game = { ...nim, legalActions: () => moves, step: (state) => nim.step(state, 1) };
  const bot = (_view, legal) => {
    expect(Reflect.set(legal[0], 0, 'wrecked')).toBe(false);
    return legal.reverse().pop();
  };
  const { save } = run(game, { sticks: 2 }, { bots: { 1: bot, 2: bot } });
  expect(save.actions).toEqual([[0], [0]]);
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
