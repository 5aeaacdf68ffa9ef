import { refusal } from '@nsi/build/refusal';
import { parseCards } from '@nsi/cards';
import { Match, run } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as bataille from './index';
import { PICK_UPS } from './pick-up';

const pile = (text) => parseCards(text, 'english');
const piles = (first, second) => ({ 1: pile(first), 2: pile(second) });
const afterOneTrick = (options) => bataille.step(bataille.init(options), null).state;

test.each(PICK_UPS)('keeps the engine contract with %s', (pickUp) => {
  const report = checkEngine(bataille, {
    options: { seed: 42, pickUp },
    games: 3,
    maxSteps: 20_000,
  });
  expect(report.finished).toBe(3);
});

test('seed 42 opens with J♠ against A♦, and player 1 wins in 58 tricks', () => {
  const start = bataille.init({ seed: 42 });
  expect([start.piles[1].at(-1), start.piles[2].at(-1)]).toEqual(pile('J♠, A♦'));
  const { state, outcome } = run(bataille, { seed: 42 });
  expect([outcome.winner, state.tricks]).toEqual([1, 58]);
});

describe('a bataille that player 2 wins', () => {
  test.each([
    ['winner-first', '7♠, 7♥, 9♠, 8♥, A♠, K♥'],
    ['loser-first', '7♥, 7♠, 8♥, 9♠, K♥, A♠'],
    ['table', '7♥, 7♠, 8♥, 9♠, K♥, A♠'],
    ['by-pile', '7♥, 8♥, K♥, 7♠, 9♠, A♠'],
    ['last-first', 'A♠, K♥, 9♠, 8♥, 7♠, 7♥'],
  ])('is picked up %s as %s', (pickUp, topFirst) => {
    const state = afterOneTrick({ piles: piles('Q♥, K♥, 8♥, 7♥', 'A♠, 9♠, 7♠'), pickUp });
    expect(state.piles).toEqual({ 1: pile('Q♥'), 2: pile(topFirst).reverse() });
  });
});

test('running out in a bataille loses, and leaves its cards on the table', () => {
  const state = afterOneTrick({ piles: piles('A♥, 7♥', '9♠, 8♠, 7♠') });
  expect(bataille.outcome(state)).toEqual({ result: 'win', winner: 2, reason: 'out-of-cards' });
  expect([state.tricks, state.table]).toEqual([1, piles('7♥, A♥', '7♠, 8♠')]);
});

test('running out together is a draw', () => {
  const state = afterOneTrick({ piles: piles('A♥, 7♥', '8♠, 7♠') });
  expect(bataille.outcome(state)).toEqual({ result: 'draw', winner: null, reason: 'out-of-cards' });
});

test('tied cards can leave the game instead', () => {
  const state = afterOneTrick({ piles: piles('A♥, 7♥', '8♠, 7♠'), ties: 'discard' });
  expect([state.piles, state.table]).toEqual([piles('A♥', '8♠'), piles('', '')]);
});

test('a face-down card shows in no event and no view', () => {
  const match = new Match(bataille, { piles: piles('A♥, Q♦, 7♥', '9♠, J♣, 7♠') });
  expect(JSON.stringify([match.play(null), match.view(1)])).not.toMatch(/diamonds|clubs/);
});

test('no card is ever lost or doubled', () => {
  const names = (state) =>
    [state.piles[1], state.piles[2], state.table[1], state.table[2]]
      .flat()
      .map(({ rank, suit }) => rank + suit)
      .sort();
  const rules = fc.record({
    seed: fc.nat(),
    deck: fc.constantFrom(32, 52),
    faceDown: fc.nat(3),
    pickUp: fc.constantFrom(...PICK_UPS),
  });
  fc.assert(
    fc.property(rules, fc.nat(400), (options, maxSteps) => {
      expect(names(run(bataille, options, { maxSteps }).state)).toEqual(
        names(bataille.init(options)),
      );
    }),
    { seed: 1 },
  );
});

test.each([
  [{}, 'seed'],
  [{ piles: piles('7♥', '8♥'), pickUp: 'random' }, 'seed'],
  [{ piles: { 1: pile('7♥') } }, 'piles'],
  [{ piles: { 1: pile('7♥'), 2: [{ rank: 'D', suit: 'hearts' }] } }, 'piles'],
  [{ seed: 1, faceDown: 4 }, 'faceDown'],
  [{ seed: 1, deck: 54 }, 'deck'],
])('refuses options %j', (options, option) => {
  expect(() => bataille.init(options)).toThrow(refusal('bad-options', { option }));
});
