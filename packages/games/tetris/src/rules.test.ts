import { keySets, replay, run } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import { Random } from '@nsi/rng';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../fixtures/script';
import * as tetris from '.';
import { bcts, random } from './bots';

const blocksIn = (state) => state.internal.matrix.flat().filter(Boolean).length;

describe.each(['classroom', 'guideline'])('%s', (rules) => {
  test('keeps the engine contract, to a loss and to a win', () => {
    const lost = checkEngine(tetris, { options: { rules }, bots: { 1: random }, games: 2 });
    const options = { rules, queue: 'TIOLJSZIOLJT' };
    const won = checkEngine(tetris, { options, bots: { 1: bcts }, games: 1 });
    expect([lost.finished, won.finished]).toEqual([2, 1]);
  }, 60_000);

  test('no piece overlaps a block or leaves the walls, and cells are conserved', () => {
    const holds = fc.tuple(fc.subarray([...tetris.KEYS]), fc.integer({ min: 1, max: 35 }));
    const games = fc.tuple(fc.nat(), fc.nat(14), fc.array(holds, { minLength: 60, maxLength: 80 }));
    let cleared = 0;
    const property = fc.property(games, ([seed, height, script]) => {
      // A shaft under the spawn, so that even random keys clear lines.
      const board = tetris.parseBoard('JJJJ..JJJJ\n'.repeat(height));
      const level = rules === 'guideline' ? 1 + (seed % 20) : 1;
      let state = tetris.init({ rules, seed, board, level });
      for (const keys of script.flatMap(([held, ticks]) => Array(ticks).fill(held))) {
        if (state.outcome) break;
        const step = tetris.step(state, keys);
        state = step.state;
        const cells = tetris.view(state).piece?.cells ?? [];
        const { matrix } = state.internal;
        if (cells.some(({ row, column }) => matrix[row + 20]?.[column] !== null)) return false;
        if (step.events.length === 0) continue;
        if (blocksIn(state) !== 8 * height + 4 * state.pieces - 10 * state.lines) return false;
      }
      cleared += state.lines;
      return true;
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
    expect(cleared).toBeGreaterThan(10);
  }, 60_000);

  test('the state does not grow with the game', () => {
    const sizeAfter = (maxSteps) => {
      const { state, save } = run(tetris, { rules, seed: 3 }, { bots: { 1: bcts }, maxSteps });
      expect(replay(tetris, save)).toEqual(state);
      return JSON.stringify(state).length;
    };
    expect(sizeAfter(500) - sizeAfter(0)).toBeLessThan(100);
  });
});

test('a queue stands beside a seed', () => {
  expect(tetris.init({ queue: 'SZ', seed: 1 })).toEqual(tetris.init({ queue: 'SZ' }));
});

test('the view hides the rest of the bag', () => {
  const bag = [...'LJTIOZS'];
  new Random(1).shuffle(bag);
  const state = tetris.init({ rules: 'guideline', seed: 1 });
  expect(JSON.stringify(tetris.view(state))).not.toContain(`"${bag[6]}"`);
});

test('any set of keys is legal', () => {
  expect(tetris.legalActions(tetris.init({ seed: 1 }))).toEqual(keySets(tetris.KEYS));
});

test.each([[['jump']], [['left', 'left']], ['left'], [null], [[null]]])(
  'the action %j is refused',
  (action) => {
    expect(codeOf(() => tetris.step(tetris.init({ seed: 1 }), action))).toBe('bad-action');
  },
);

const empty = tetris.parseBoard('');

test.each([
  ['neither seed nor queue', { seed: undefined }],
  ['an empty queue', { queue: '' }],
  ['an unknown piece', { queue: 'TXO' }],
  ['a queue as an array', { queue: ['T'] }],
  ['an endless queue', { queue: 'T'.repeat(100_001) }],
  ['unknown rules', { rules: 'nes' }],
  ['a short board', { board: empty.slice(1) }],
  ['a ragged board', { board: [...empty.slice(1), [null]] }],
  ['a board of zeros', { board: empty.map((row) => row.map(() => 0)) }],
  ['a board with holes in its arrays', { board: Array(20).fill(Array(10)) }],
  ['a full row', { board: tetris.parseBoard('IIIIIIIIII') }],
  ['level 21', { rules: 'guideline', level: 21 }],
  ['a level under classroom rules', { level: 5 }],
])('%s is refused', (_, options) => {
  expect(codeOf(() => tetris.init({ seed: 1, ...options }))).toBe('bad-options');
});
