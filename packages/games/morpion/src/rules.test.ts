import { refusal } from '@nsi/build/refusal';
import { Match } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import { formatCell } from '@nsi/grid';
import { expect, test } from 'vitest';
import * as morpion from './index';

const GOMOKU = { rows: 15, columns: 15, connect: 5 };

function played(cells, options = {}) {
  const match = new Match(morpion, options);
  const events = cells.split(' ').flatMap((cell) => match.play(morpion.parseAction(cell)));
  return { match, last: events.at(-1) };
}

test.each([{}, { rows: 4, columns: 7, connect: 4 }, { rows: 1, columns: 3 }])(
  'keeps the contract with %j',
  (options) => {
    expect(checkEngine(morpion, { options }).finished).toBe(10);
  },
);

test('3 × 3 has the known 255,168 games and 5,478 positions', () => {
  const seen = new Map();
  /** The games from here that are drawn, won by the crosses, and won by the noughts. */
  function games(state) {
    const key = state.board.join();
    if (!seen.has(key)) {
      const ends = [0, 0, 0];
      const end = morpion.outcome(state);
      if (end) ends[end.winner ?? 0] = 1;
      for (const cell of morpion.legalActions(state)) {
        games(morpion.step(state, cell).state).forEach((count, at) => (ends[at] += count));
      }
      seen.set(key, ends);
    }
    return seen.get(key);
  }
  const ends = games(morpion.init());
  expect(ends).toEqual([46_080, 131_184, 77_904]);
  expect([ends[0] + ends[1] + ends[2], seen.size]).toEqual([255_168, 5478]);
});

test('two lines on the last cell win, and each cell is told once', () => {
  const { match, last } = played('B1 B2 C1 C2 A2 B3 A3 C3 A1');
  expect(match.outcome).toEqual({ result: 'win', winner: 1, reason: 'line' });
  expect(last.cells.map(formatCell)).toEqual(['A1', 'B1', 'C1', 'A2', 'A3']);
});

test('in Gomoku four are too few, and six win', () => {
  const five = 'A6 O1 B5 O3 C4 O5 D3 O7 F1 O9';
  expect(played(five, GOMOKU).match.outcome).toBeNull();
  expect(played(`${five} E2`, GOMOKU).last.cells).toHaveLength(6);
});

test('a cell must be on the board, and free', () => {
  expect(() => played('B2 b2')).toThrow(refusal('cell-taken', { row: 1, column: 1 }));
  for (const cell of ['D1', 'A4', '5']) expect(() => played(cell)).toThrow(refusal('bad-action'));
  expect(() => morpion.init({ connect: 4 })).toThrow(refusal('bad-options', { option: 'connect' }));
  expect(() => morpion.outcome({})).toThrow(refusal('bad-state'));
});

test('the text names rows and columns as they are typed', () => {
  const { match } = played('C1 A2', { rows: 2 });
  expect(morpion.toText(match.state)).toBe('   A B C\n 1 . . X\n 2 O . .');
});
