import { refusal } from '@nsi/build/refusal';
import { run } from '@nsi/core';
import { expect, test } from 'vitest';
import * as morpion from '../index';
import { easy, hard, medium, perfect, random } from './index';

const chance = { shuffle: () => undefined, choice: (items) => items[0] };

/** Who may win when a bot meets every possible opponent. */
function winners(bot, player, state = morpion.init()) {
  const end = morpion.outcome(state);
  if (end) return [end.winner];
  const legal = morpion.legalActions(state);
  const tried = state.turn === player ? [bot({ player, random: chance })(state, legal)] : legal;
  return tried.flatMap((cell) => winners(bot, player, morpion.step(state, cell).state));
}

test.each([1, 2])('as player %i, perfect loses to nobody, and easy can be beaten', (player) => {
  expect(new Set(winners(perfect, player))).toEqual(new Set([player, null]));
  expect(winners(easy, player)).toContain(3 - player);
});

test('perfect refuses a board that it cannot search', () => {
  expect(() => run(morpion, { rows: 4 }, { bots: { 1: perfect } })).toThrow(
    refusal('board-too-large'),
  );
});

test.each([easy, medium, hard])('a level wins rather than blocks, and else blocks (%#)', (bot) => {
  const reply = (cells) => {
    let state = morpion.init({ rows: 9, columns: 9, connect: 4 });
    for (const cell of cells.split(' '))
      state = morpion.step(state, morpion.parseAction(cell)).state;
    return bot({ player: state.turn, random: chance })(state, morpion.legalActions(state));
  };
  expect(reply('A1 I9 B1 H8 C1 G7')).toEqual({ row: 0, column: 3 });
  expect(reply('A1 I9 B1 H8 E3 G7')).toEqual({ row: 5, column: 5 });
});

test.each([
  [easy, random],
  [medium, easy],
  [hard, medium],
])('each level beats the one below, even playing second (%#)', (strong, weak) => {
  const options = { rows: 9, columns: 9, connect: 5 };
  const ends = [1, 2, 3].map((seed) =>
    run(morpion, options, { bots: { 1: weak, 2: strong }, seed }),
  );
  const wins = (player) => ends.filter(({ outcome }) => outcome.winner === player).length;
  expect(wins(2)).toBeGreaterThan(wins(1));
});
