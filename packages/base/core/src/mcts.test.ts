import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { dice, hide, nim, pennies } from '../fixtures/tiny-games';
import { mcts, minimax, run } from '.';

test.each([1, 2, 3, 5, 6, 7, 9, 10])('leaves a multiple of four from %d sticks', (sticks) => {
  const { save } = run(nim, { sticks }, { bots: { 1: mcts(nim) }, maxSteps: 1 });
  expect(save.actions).toEqual([sticks % 4]);
});

test('gives up on a random game that never ends', () => {
  const endless = { ...nim, step: (state) => ({ state, events: [] }) };
  const bots = { 1: mcts(endless, { iterations: 5, maxSteps: 10 }) };
  expect(run(endless, {}, { bots, maxSteps: 2 }).save.actions).toHaveLength(2);
});

test('refuses no iterations', () => {
  expect(() => mcts(nim, { iterations: 0 })).toThrow(
    refusal('bad-options', { option: 'iterations' }),
  );
});

test.each([
  [pennies, {}, 'both players move at once'],
  [hide, {}, 'does not see the whole state'],
  [dice, { seed: 1 }, 'its view is not a state'],
])('neither search takes game %#', (game, options, why) => {
  for (const bot of [mcts(game), minimax(game, { depth: 2 })]) {
    const play = () => run(game, options, { bots: { 1: bot } });
    expect(play).toThrow(expect.objectContaining({ code: 'cannot-search' }));
    expect(play).toThrow(why);
  }
});
