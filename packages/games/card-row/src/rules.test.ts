import { refusal } from '@nsi/build/refusal';
import { parseCards } from '@nsi/cards';
import { Match, parseOptions, run } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import { expect, test } from 'vitest';
import vectors from '../fixtures/vectors.json';
import { greedy } from './bots';
import * as cardRow from './index';

const row = parseCards('8♥, R♠, 3♦, 7♣', 'french');

test.each([{}, { count: 1 }, { deck: 52, count: 13, first: 2 }, { row }])(
  'keeps the engine contract with %j',
  (options) => {
    expect(checkEngine(cardRow, { options })).toMatchObject({ games: 10, finished: 10 });
  },
);

test.each(vectors)('draws and scores as Python does with $options', (vector) => {
  const drawn = cardRow.init(vector.options).row.map(({ rank, suit }) => rank + suit[0]);
  expect(drawn.join(' ')).toBe(vector.row);
  const { state } = run(cardRow, vector.options, { bots: { 1: greedy, 2: greedy } });
  expect([state.scores[1], state.scores[2]]).toEqual(vector.greedy);
});

test('players take end cards in turn, and the higher total wins', () => {
  const match = new Match(cardRow, { row, first: 2 });
  expect(match.play('right')).toEqual([
    { type: 'card-taken', player: 2, side: 'right', card: row[3], points: 7 },
  ]);
  match.play('left');
  match.play('left');
  expect(match.play('right')[1]).toEqual({ type: 'game-won', player: 2, scores: { 1: 11, 2: 20 } });
  expect(match.state.taken).toEqual({ 1: [row[0], row[2]], 2: [row[3], row[1]] });
  expect(match.outcome).toEqual({
    result: 'win',
    winner: 2,
    reason: 'higher-score',
    scores: match.state.scores,
  });
});

test('equal totals draw', () => {
  const { outcome } = run(cardRow, { row: parseCards('9♥, 9♠', 'french') });
  expect(outcome).toEqual({
    result: 'draw',
    winner: null,
    reason: 'equal-scores',
    scores: { 1: outcome.scores[2], 2: outcome.scores[1] },
  });
});

test('a row stands beside a seed, and can be typed', () => {
  const typed = parseOptions(cardRow.options, { row: '8♥,R♠,3 carreau,7♣', seed: '1' });
  expect(cardRow.init(typed).row).toEqual(row);
});

test.each([
  [{}],
  [{ row: [] }],
  [{ row: [8, 13] }],
  [{ row: Array(3) }],
  [{ row: Array(1001).fill(row[0]) }],
  [{ row, count: 10 }],
  [{ seed: 1, count: 0 }],
  [{ seed: 1, count: 33 }],
  [{ seed: 1, deck: 54 }],
])('refuses bad options, case %#', (options) => {
  expect(() => cardRow.init(options)).toThrow(refusal('bad-options'));
});

test('cards are worth 1 for the ace, up to 13 for the king', () => {
  const cards = parseCards('A♥, 2♥, 9♥, 10♥, V♥, D♥, R♥', 'french');
  expect(cards.map(cardRow.cardValue)).toEqual([1, 2, 9, 10, 11, 12, 13]);
  expect([cardRow.totalValue(cards), cardRow.totalValue([])]).toEqual([58, 0]);
});

test.each([
  ['bad-card', () => cardRow.cardValue('A')],
  ['bad-row', () => cardRow.totalValue(null)],
  ['bad-row', () => cardRow.takeCard([], 'left')],
  ['bad-row', () => cardRow.formatRow('8♥')],
  ['bad-action', () => cardRow.takeCard(row, 'G')],
  ['bad-values', () => cardRow.leader([3, 4])],
])('the small functions refuse with %s, case %#', (code, call) => {
  expect(call).toThrow(refusal(code));
});
