import { expect, test } from 'vitest';
import { fromMoves } from '../index';
import { review } from './review';
import { Solver } from './solver';

const saveOf = (moves, options = {}) => ({
  format: 1,
  game: 'connect4',
  options,
  actions: Array.from(moves, (digit) => digit - 1),
});

test('a first move off the centre throws the win away', () => {
  expect(review(saveOf('3'))).toEqual([
    { player: 1, column: 2, before: 1, after: 0, changedResult: true, bestMoves: [3] },
  ]);
});

test('no move of a player who has already lost is a mistake', () => {
  const moves = review(JSON.stringify(saveOf('4455663')));
  expect(moves[5]).toMatchObject({ before: -18, after: -18, changedResult: false });
});

test('each move is judged as the analysis of its position judges it', () => {
  const game = '76654554344';
  const solver = new Solver();
  const expected = Array.from(game, (digit, index) => {
    const scores = solver.analyse(fromMoves(game.slice(0, index)));
    const [before, after] = [Math.max(...scores), scores[digit - 1]];
    return {
      player: 1 + (index % 2),
      column: digit - 1,
      before,
      after,
      changedResult: Math.sign(after) < Math.sign(before),
      bestMoves: [...scores.keys()].filter((column) => scores[column] === before),
    };
  });
  expect(review(saveOf(game))).toEqual(expected);
});

test('a game may start from a board', () => {
  const { board } = fromMoves('717171');
  expect(review(saveOf('21', { board }))).toMatchObject([
    { player: 1, before: 18, after: -18, changedResult: true, bestMoves: [6] },
    { player: 2, before: 18, after: 18, changedResult: false },
  ]);
});

test.each([
  ['bad-save', saveOf('1111111')],
  ['bad-save', { ...saveOf(''), game: 'pong' }],
  ['unsupported-board', saveOf('', { connect: 3 })],
  ['out-of-nodes', saveOf('444433356612')],
])('it throws %s', (code, save) => {
  expect(() => review(save, new Solver({ maxNodes: 10 }))).toThrow(
    expect.objectContaining({ code }),
  );
});
