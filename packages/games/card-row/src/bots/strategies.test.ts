import { run } from '@nsi/core';
import { expect, test } from 'vitest';
import * as cardRow from '../index';
import { greedy, parity, perfect } from './index';

const LETTERS = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };
const rowOf = (values) =>
  values.map((value) => ({ rank: LETTERS[value] ?? `${value}`, suit: 'clubs' }));
const choice = (bot, values) => bot({})({ row: rowOf(values) });

/** The mover's lead after taking left, and after taking right, by trying every game. */
function bruteForce(values) {
  const best = (rest) => (rest.length === 0 ? 0 : Math.max(...bruteForce(rest)));
  return [values[0] - best(values.slice(1)), values.at(-1) - best(values.slice(0, -1))];
}

test.each([
  [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13], 4],
  [[1, 7, 8, 13], 6],
  [[1, 2, 13], 8],
])('perfect equals brute force on every row of %j up to %i cards', (values, longest) => {
  let rows = [[]];
  for (let length = 1; length <= longest; length++) {
    rows = rows.flatMap((row) => values.map((value) => [...row, value]));
    const wrong = rows.filter((row) => {
      const [left, right] = bruteForce(row);
      const side = left >= right ? 'left' : 'right';
      return cardRow.bestMargin(row) !== Math.max(left, right) || choice(perfect, row) !== side;
    });
    expect(wrong).toEqual([]);
  }
});

test('greedy uncovers the king where parity does not', () => {
  expect([greedy, parity].map((bot) => choice(bot, [8, 13, 3, 7]))).toEqual(['left', 'right']);
});

test('parity is greedy on an odd row', () => {
  expect([choice(parity, [3, 1, 7]), choice(parity, [7, 13, 3])]).toEqual(['right', 'left']);
});

test('ties go left', () => {
  for (const bot of [greedy, parity, perfect]) expect(choice(bot, [5, 9, 9, 5])).toBe('left');
});

test('parity never loses when it starts on ten cards, even to perfect play', () => {
  for (let seed = 0; seed < 200; seed++) {
    const { outcome } = run(cardRow, { seed }, { bots: { 1: parity, 2: perfect } });
    expect(outcome.winner).not.toBe(2);
  }
});
