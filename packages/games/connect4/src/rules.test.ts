import { Match, run } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as connect4 from './index';

const { fromMoves, init, legalActions, outcome, step } = connect4;

test.each([{}, { rows: 3, columns: 3, first: 2 }, { rows: 12, columns: 11, connect: 5 }])(
  'keeps the engine contract with %j',
  (options) => {
    expect(checkEngine(connect4, { options }).finished).toBe(10);
  },
);

test.each([
  ['7171717', 1],
  ['76654554344', 1],
  ['211131416572345677654327654322345677654321', 2],
])('%s is won by player %d', (moves, winner) => {
  expect(outcome(fromMoves(moves))).toEqual({ result: 'win', winner, reason: 'line' });
});

test.each([
  { connect: 3 },
  { connect: 4 },
  { rows: 2, columns: 12, connect: 3 },
  { rows: 12, columns: 3, connect: 4 },
  { rows: 9, columns: 9, connect: 5 },
])('each move finds every disc of every line, with %j', (options) => {
  for (let seed = 0; seed < 60; seed++) {
    let state = init(options);
    for (const column of run(connect4, options, { seed }).save.actions) {
      const next = step(state, column);
      state = next.state;
      const cells = next.events.at(-1).cells ?? [];
      expect(cells).toEqual(connect4.winningCells(state.board, options.connect));
    }
  }
});

test('a full board with no line is a draw', () => {
  const { state, events } = step(fromMoves('12', { rows: 1, columns: 3 }), 2);
  expect(outcome(state)).toEqual({ result: 'draw', winner: null, reason: 'board-full' });
  expect(events.at(-1)).toEqual({ type: 'game-drawn' });
});

test('counts the move sequences and the positions (OEIS A212693) to ply 8', () => {
  let level = [{ state: init(), paths: 1 }];
  const [sequences, positions] = [[1], [1]];
  for (let ply = 1; ply <= 8; ply++) {
    const next = new Map();
    for (const { state: before, paths } of level) {
      for (const column of legalActions(before)) {
        const { state } = step(before, column);
        const key = state.board.join();
        next.set(key, { state, paths: paths + (next.get(key)?.paths ?? 0) });
      }
    }
    level = [...next.values()];
    sequences.push(level.reduce((sum, { paths }) => sum + paths, 0));
    positions.push(level.length);
  }
  expect(sequences).toEqual([1, 7, 49, 343, 2401, 16807, 117649, 823536, 5673234]);
  expect(positions).toEqual([1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
});

test('any position of a game, written out and read back, is the same position', () => {
  const side = fc.integer({ min: 2, max: 12 });
  const connect = fc.integer({ min: 2, max: 5 });
  const anyOptions = fc.record({
    rows: side,
    columns: side,
    connect,
    first: fc.constantFrom(1, 2),
  });
  fc.assert(
    fc.property(anyOptions, fc.nat(), fc.nat(80), (options, seed, maxSteps) => {
      const { state } = run(connect4, options, { seed, maxSteps });
      for (const layout of ['console', 'shell']) {
        const board = connect4.parseBoard(connect4.formatBoard(state.board, layout));
        expect(init({ ...options, board })).toEqual({ ...state, lastMove: null });
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([7, -1, 1.5, NaN, '3', null])(
  'refuses column %j, and the match is as it was',
  (column) => {
    const match = new Match(connect4, {});
    expect(() => match.play(column)).toThrow(expect.objectContaining({ code: 'bad-action' }));
    expect([match.state, match.actions]).toEqual([init(), []]);
  },
);

test.each([
  ['1111111', 'column-full', 6],
  ['71717171', 'game-over', 7],
  ['448', 'bad-action', 2],
  ['4a', 'bad-action', 1],
])('refuses the moves %s as %s', (moves, code, index) => {
  const details = expect.objectContaining({ index });
  expect(() => fromMoves(moves)).toThrow(expect.objectContaining({ code, details }));
});

test.each([
  { rows: 21 },
  { columns: 0 },
  { first: 0 },
  { board: [[0], [0, 0]] },
  { board: [[0]], rows: 2 },
])('refuses options %j', (options) => {
  expect(() => init(options)).toThrow(expect.objectContaining({ code: 'bad-options' }));
});
