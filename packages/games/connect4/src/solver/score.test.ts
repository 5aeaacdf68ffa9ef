import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { fromMoves } from '../index';
import { forecast } from './score';

test.each([
  ['', 1, 'win', 21],
  ['4', -1, 'loss', 20],
  ['717171', 18, 'win', 1],
  ['4455', 18, 'win', 2],
  ['44556', -18, 'loss', 1],
  ['7171717', -18, 'loss', 0],
  ['3', 0, 'draw', null],
])('after "%s", %i is a %s in %s', (moves, score, result, count) => {
  expect(forecast(fromMoves(moves), score)).toEqual({ result, moves: count });
});

test.each([19, -19, 0.5, null])('%s is no score after six moves', (score) => {
  expect(() => forecast(fromMoves('717171'), score)).toThrow(refusal('bad-score'));
});
