import { refusal } from '@nsi/build/refusal';
import { Match, parseOptions, run } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import { expect, test } from 'vitest';
import { hard, perfect } from './bots';
import { game } from './game';
import * as nim from './index';

const wins = (options) => nim.isWinning(nim.init(options));

test.each([{}, { heaps: [21], most: 3, last: 'loses' }, { heaps: [0, 9, 4], players: 3 }])(
  'keeps the contract with %j',
  (options) => {
    expect(checkEngine(nim, { options }).finished).toBe(10);
  },
);

test("Bouton's safe combinations are lost for the mover", () => {
  for (const safe of ['123', '145', '167', '246', '257', '347', '356', '1357']) {
    const heaps = Array.from(safe, Number);
    expect([wins({ heaps }), wins({ heaps, last: 'loses' })]).toEqual([false, false]);
    expect(wins({ heaps: [...heaps, 1] })).toBe(true);
  }
  expect(wins({ heaps: [20], most: 3 })).toBe(false);
  expect(wins({ heaps: [21], most: 3, last: 'loses' })).toBe(false);
});

const VARIANTS = [undefined, 1, 2, 3, 4].flatMap((most) => [
  { most, last: 'wins' },
  { most, last: 'loses' },
]);

test.each(VARIANTS)('isWinning and perfect agree with a full search of %j', (variant) => {
  const known = new Map();
  const choose = perfect({ player: 1, random: { choice: (moves) => moves.at(-1) } });
  function search(state) {
    const key = state.heaps.join();
    if (known.has(key)) return known.get(key);
    const legal = nim.legalActions(state);
    const good = legal.filter((move) => !search(nim.step(state, move).state));
    const isWon = good.length > 0 || nim.outcome(state)?.winner === state.turn;
    expect(nim.isWinning(state), key).toBe(isWon);
    if (good.length > 0) expect(good).toContain(choose(state, legal));
    return known.set(key, isWon).get(key);
  }
  search(nim.init({ heaps: [2, 5, 6, 9], ...variant }));
  expect(known.size).toBe(3 * 6 * 7 * 10);
});

test.each([
  ['wins', 3, 3],
  ['wins', 4, 1],
  ['loses', 3, 1],
  ['loses', 4, 2],
])('with three players, if the last %s, %i matches taken singly go to %i', (last, size, winner) => {
  expect(run(nim, { heaps: [size], most: 1, players: 3, last }).outcome.winner).toBe(winner);
});

test('hard plays among three, and perfect refuses to', () => {
  const options = { heaps: [4], players: 3 };
  expect(run(nim, options, { bots: { 1: hard }, seed: 1 }).outcome.winner).toBe(1);
  expect(() => run(nim, options, { bots: { 1: perfect } })).toThrow(refusal('not-for-two'));
});

test('a move takes no more than the heap holds, nor than the limit', () => {
  const match = new Match(nim, { heaps: [0, 2, 9], most: 3 });
  const play = (text) => () => match.play(game.readMove(text, match.state));
  expect(play('1 1')).toThrow(refusal('too-many', { heap: 0, most: 0 }));
  expect(play('2 3')).toThrow(refusal('too-many', { heap: 1, most: 2 }));
  expect(play('3 4')).toThrow(refusal('too-many', { heap: 2, most: 3 }));
  for (const text of ['4 1', '2 0', '2']) expect(play(text)).toThrow(refusal('bad-action'));
  expect(game.readMove('2', nim.init({ heaps: [21] }))).toEqual({ heap: 0, count: 2 });
});

test('heaps are typed as a list, which must hold a match', () => {
  const typed = (heaps) => nim.init(parseOptions(nim.options, { heaps })).heaps;
  expect([typed('21'), typed('[1, 3,5]')]).toEqual([[21], [1, 3, 5]]);
  for (const text of ['', '0,0', '3,x', '2.5', '-1,4', '101']) {
    expect(() => typed(text)).toThrow(refusal('bad-options', { option: 'heaps' }));
  }
});
