import { refusal } from '@nsi/build/refusal';
import { parseCards } from '@nsi/cards';
import { run } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as bataille from './index';
import { PICK_UPS } from './pick-up';

/** Top card first. */
const piles = (...texts) =>
  Object.fromEntries(
    texts.map((text, index) => [index + 1, parseCards(text, 'english').reverse()]),
  );
const play = (options) => bataille.step(bataille.init(options), null);
const counts = (state) => Object.values(bataille.view(state).counts);

test.each([3, 4])('keeps the engine contract for %d', (players) => {
  const options = { seed: 42, players };
  expect(checkEngine(bataille, { options, games: 2, maxSteps: 20_000 }).finished).toBe(2);
});

test('the first players get the cards that do not go round', () => {
  expect(counts(bataille.init({ seed: 1, players: 3 }))).toEqual([11, 11, 10]);
  expect(counts(bataille.init({ seed: 1, players: 4, deck: 52 }))).toEqual([13, 13, 13, 13]);
});

test('a tie below the highest card is nothing, and a player with no card is out', () => {
  const { state, events } = play({ piles: piles('7♥', '7♠, 8♠', 'K♦') });
  expect(state.piles).toEqual(piles('', '8♠', 'K♦, 7♥, 7♠'));
  expect(events).toContainEqual({ type: 'player-out', player: 1 });
  const next = bataille.step(state, null);
  expect(Object.keys(next.events[1].cards)).toEqual(['2', '3']);
  expect(bataille.outcome(next.state)).toMatchObject({ result: 'win', winner: 3 });
});

test('only those who tie for the highest card fight, for all that was laid', () => {
  const { state, events } = play({ piles: piles('K♥, 7♥, 8♥', '9♠, A♠', 'K♦, 7♦, 9♦') });
  expect(state.piles).toEqual(piles('', 'A♠', 'K♦, K♥, 9♠, 7♦, 7♥, 9♦, 8♥'));
  expect(events[2]).toEqual({ type: 'bataille-declared', players: [1, 3] });
  expect(bataille.narrate(events[2])).toBe('BATAILLE entre vous et le joueur 3 !');
});

test('who runs out in a bataille leaves it to the others', () => {
  expect(counts(play({ piles: piles('K♥', '9♠, A♠', 'K♦, 7♦') }).state)).toEqual([0, 1, 4]);
  const { state } = play({ piles: piles('K♥, A♥', 'K♠, 7♠, 8♠, A♠', 'K♦, 7♦, 9♦') });
  expect(counts(state)).toEqual([0, 1, 8]);
});

test('if all who tie run out, the cards stay on the table and the others play on', () => {
  const { state } = play({ piles: piles('K♥', '9♠, A♠', 'K♦', '7♣, 8♣') });
  expect([state.table, bataille.outcome(state)]).toEqual([piles('K♥', '9♠', 'K♦', '7♣'), null]);
});

test('a discarded tie takes the whole trick out of the game', () => {
  const { state } = play({ piles: piles('K♥, 7♥', '9♠, A♠', 'K♦'), ties: 'discard' });
  expect(state.piles).toEqual(piles('7♥', 'A♠', ''));
});

test('no card is lost or doubled, and analyse tells the same end', () => {
  const cards = (state) =>
    [state.piles, state.table]
      .flatMap(Object.values)
      .flat()
      .map(({ rank, suit }) => rank + suit)
      .sort();
  const rules = fc.record({
    seed: fc.nat(),
    players: fc.constantFrom(3, 4),
    faceDown: fc.nat(3),
    pickUp: fc.constantFrom(...PICK_UPS),
  });
  const check = (options) => {
    const { state, outcome } = run(bataille, options);
    expect(cards(state)).toEqual(cards(bataille.init(options)));
    expect(bataille.analyse(options)).toMatchObject(outcome);
  };
  fc.assert(fc.property(rules, check), { seed: 1, numRuns: 50 });
});

test.each([
  [{ seed: 1, players: 5 }, 'players'],
  [{ piles: piles('7♥', '8♥'), players: 3 }, 'players'],
  [{ piles: { 1: [], 2: [], 4: [] } }, 'piles'],
])('refuses options %j', (options, option) => {
  expect(() => bataille.init(options)).toThrow(refusal('bad-options', { option }));
});
