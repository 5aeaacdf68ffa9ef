import { deck, RANKS } from '@nsi/cards';
import { run } from '@nsi/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse } from './analyse';
import * as bataille from './index';
import { PICK_UPS } from './pick-up';

/** Piles from their ranks, top card first, in an alphabet that rises to the ace. */
function piles(first, second, alphabet = '789DJQKA') {
  const card = (letter) => ({
    rank: RANKS.at(alphabet.indexOf(letter) - alphabet.length),
    suit: 'spades',
  });
  return { 1: Array.from(first, card).reverse(), 2: Array.from(second, card).reverse() };
}

function* arrangements(left, start = '') {
  if (Object.values(left).every((count) => count === 0)) yield start;
  for (const [rank, count] of Object.entries(left)) {
    if (count > 0) yield* arrangements({ ...left, [rank]: count - 1 }, start + rank);
  }
}

test.each([
  ['table', { 1: 15305, 2: 16021, 'out-of-cards': 917, endless: 2407 }],
  ['by-pile', { 1: 14240, 2: 14823, 'out-of-cards': 930, endless: 4657 }],
  ['winner-first', { 1: 16134, 2: 16134, 'out-of-cards': 2382, endless: 0 }],
])('all 34,650 deals of three ranks, picked up %s', (pickUp, expected) => {
  const totals = { 1: 0, 2: 0, 'out-of-cards': 0, endless: 0 };
  for (const ranks of arrangements({ Q: 4, K: 4, A: 4 })) {
    const { winner, reason } = analyse({ piles: piles(ranks.slice(0, 6), ranks.slice(6)), pickUp });
    totals[winner ?? reason]++;
  }
  expect(totals).toEqual(expected);
});

test('proves a loop of 96 tricks', () => {
  const options = { piles: piles('QJJKDQ9A7KKD8KAA', 'A789J7Q89DQ7D9J8'), pickUp: 'table' };
  const end = { result: 'draw', winner: null, reason: 'endless' };
  expect(analyse(options)).toEqual({ ...end, tricks: null, period: 96 });
  expect(run(bataille, options)).toMatchObject({ outcome: end, state: { period: 96 } });
});

test("replays Delahaye and Mathieu's record", () => {
  const record = piles('5514618365378228', '7876134751432642', '12345678');
  const options = { piles: record, faceDown: 0, pickUp: 'last-first' };
  expect(analyse(options)).toMatchObject({ winner: 2, tricks: 2308 });
  expect(run(bataille, options)).toMatchObject({ outcome: { winner: 2 }, state: { tricks: 2308 } });
});

test('agrees with the engine under every rule', () => {
  const pile = fc.array(fc.constantFrom(...deck(32)), { maxLength: 14 });
  const anyOptions = fc.record({
    seed: fc.nat(),
    piles: fc.option(fc.record({ 1: pile, 2: pile }), { nil: undefined, freq: 3 }),
    faceDown: fc.nat(3),
    pickUp: fc.constantFrom(...PICK_UPS),
    ties: fc.constantFrom('bataille', 'discard'),
  });
  fc.assert(
    fc.property(anyOptions, (options) => {
      const { state, outcome } = run(bataille, options);
      const tricks = state.period === null ? state.tricks : null;
      expect(analyse(options)).toEqual({ ...outcome, tricks, period: state.period });
    }),
    { seed: 1, numRuns: 600 },
  );
});
