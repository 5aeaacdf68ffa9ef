import * as connect4 from '@nsi/connect4';
import { easy, medium } from '@nsi/connect4/bots';
import { review } from '@nsi/connect4/solver';
import { run } from '@nsi/core';
import { expect, test } from 'vitest';
import { reviewGames } from './review';

const gameOf = (moves, opening = 0, options = {}) => ({
  opening,
  save: { format: 1, game: 'connect4', options, actions: [...moves].map(Number) },
});

test('the move that lost is the last one that had a way out', async () => {
  // Red wastes three discs on the edge, and Yellow does not block them.
  const [{ losing, isBest }] = await reviewGames(connect4, [gameOf('0303060', 1)], {});
  expect(losing).toEqual({ move: 5, better: [0] });
  expect([isBest[0], isBest[5], isBest[6]]).toEqual([null, false, true]);
});

test('agrees with the full review of the solver', async () => {
  const { save, outcome } = run(connect4, {}, { bots: { 1: medium, 2: easy }, seed: 1 });
  expect(outcome.result).toBe('win');
  const [{ isBest, losing }] = await reviewGames(connect4, [{ opening: 0, save }], {});
  const moves = review(save);
  expect(isBest).toEqual(moves.map(({ column, bestMoves }) => bestMoves.includes(column)));
  expect(losing.move).toBe(moves.findLastIndex(({ before, after }) => before >= 0 && after < 0));
});

test('blames no move in an unfinished game, and leaves another board alone', async () => {
  expect((await reviewGames(connect4, [gameOf('0606')], {}))[0].losing).toBeUndefined();
  expect(await reviewGames(connect4, [gameOf('06', 0, { columns: 8 })], {})).toBeNull();
});
