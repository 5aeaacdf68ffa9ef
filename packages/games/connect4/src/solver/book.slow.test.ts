import { refusal } from '@nsi/build/refusal';
import { Random } from '@nsi/rng';
import { expect, test } from 'vitest';
import { fromMoves, init, legalActions, step } from '../index';
import { Solver } from './solver';

// With no node to spend, every answer is the book's, and a gap in it throws.
const book = new Solver({ maxNodes: 0 });

test('the first moves have their published scores', () => {
  expect(book.analyse(init())).toEqual([-2, -1, 0, 1, 0, -1, -2]);
});

test("the first player's wins, draws and losses at each ply are Markus Böck's totals", () => {
  const totals = [];
  let states = [init()];
  for (let ply = 1; ply <= 8; ply++) {
    const next = new Map();
    for (const state of states) {
      for (const column of legalActions(state)) {
        const child = step(state, column).state;
        next.set(child.board.join(), child);
      }
    }
    states = [...next.values()];
    const tally = [0, 0, 0];
    for (const state of states) tally[1 - Math.sign(book.solve(state)) * (-1) ** ply]++;
    totals.push(tally);
  }
  expect(totals).toEqual([
    [1, 2, 4],
    [27, 12, 10],
    [35, 58, 145],
    [690, 200, 230],
    [1080, 697, 2486],
    [10889, 1943, 3590],
    [17507, 5944, 31408],
    [124624, 14676, 44975],
  ]);
});

test('its deepest scores are those that the search finds', () => {
  const random = new Random('book');
  const search = new Solver({ book: false });
  for (let sample = 0; sample < 10; sample++) {
    const state = fromMoves(random.choices([...'1234567'], { k: 8 }).join(''));
    expect(book.solve(state)).toBe(search.solve(state));
  }
  expect(search.nodes).toBeGreaterThan(0);
});

test('it serves yellow as the first player too', () => {
  expect(book.analyse(fromMoves('4453', { first: 2 }))).toEqual(book.analyse(fromMoves('4453')));
});

test('a board that no order of moves reaches is searched instead', () => {
  // Yellow holds the whole bottom row, though red started.
  const board = [...init().board.slice(2), [0, 0, 1, 1, 1, 0, 0], [0, 0, 2, 2, 2, 0, 0]];
  expect(new Solver().solve(init({ board }))).toBe(-18);
  expect(() => book.solve(init({ board }))).toThrow(refusal('out-of-nodes'));
});
