import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import * as cochon from '../fixtures/cochon';
import * as mines from '../fixtures/mines';
import { dice, hide, nim, pennies } from '../fixtures/tiny-games';
import { mcts, minimax, run, seatBots } from '.';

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
  [pennies, {}, 'players move at once'],
  [hide, {}, 'does not see the whole state'],
  [dice, { seed: 1 }, 'its view is not a state'],
])('neither search takes game %#', (game, options, why) => {
  for (const bot of [mcts(game), minimax(game, { depth: 2 })]) {
    const play = () => run(game, options, { bots: { 1: bot } });
    expect(play).toThrow(expect.objectContaining({ code: 'cannot-search' }));
    expect(play).toThrow(why);
  }
});

const wins = (game, bots, seat) =>
  Array.from({ length: 20 }, (_, seed) => run(game, {}, { bots, seed }).outcome).filter(
    ({ winner }) => winner === seat,
  ).length;

test.each([
  ['dice for three', cochon, 3, 20],
  ['Minesweeper', mines, 1, 100],
])('with imagine, plays %s far better than chance', (_name, game, seat, iterations) => {
  const searched = wins(game, { [seat]: mcts(game, { iterations }) }, seat);
  expect(searched).toBeGreaterThanOrEqual(wins(game, {}, seat) + 5);
});

test('makes the same choice whatever the true secret', () => {
  const bots = { 1: mcts(mines, { iterations: 50 }) };
  const firsts = [1, 2, 3, 4].map(
    (seed) => run(mines, { seed }, { bots, seed: 0, maxSteps: 1 }).save.actions[0],
  );
  expect(new Set(firsts).size).toBe(1);
});

test('plays Minesweeper on a board too large to lay the mines by luck', () => {
  const start = mines.init({ side: 9, mines: 8, seed: 2 });
  const safe = mines.legalActions(start).filter((cell) => !start.secret.includes(cell));
  const state = { ...start, opened: safe.slice(1) };
  expect(seatBots(mines, { 1: mcts(mines, { iterations: 50 }) }, 0)(state)).toBe(safe[0]);
});
