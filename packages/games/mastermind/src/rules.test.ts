import { refusal } from '@nsi/build/refusal';
import { Match } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import { expect, test } from 'vitest';
import { knuth, simple } from './bots';
import * as mastermind from './index';

const SMALL = { pegs: 3, colours: 3, tries: 4 };
const [SECRET, MISS] = [
  [0, 1, 2, 3],
  [0, 0, 1, 1],
];

function played(options, ...codes) {
  const match = new Match(mastermind, options);
  for (const code of codes) match.play(code);
  return match;
}

test.each([
  { options: {}, bots: { 1: knuth, 2: simple }, games: 3 },
  { options: SMALL },
  { options: { ...SMALL, duplicates: false, rounds: 3, scoring: 'guesses' } },
  { options: { pegs: 1, colours: 12, tries: 1, rounds: 1 } },
])('keeps the engine contract with $options', (settings) => {
  const { games, finished } = checkEngine(mastermind, settings);
  expect(finished).toBe(games);
});

const leaking = (extra) => (state, player) => ({
  ...mastermind.view(state, player),
  ...extra(state),
});

test.each([
  ['a view', { view: leaking(({ secret }) => ({ secret })) }],
  ['one peg of a view', { view: leaking(({ secret }) => ({ peek: secret?.[0] ?? null })) }],
  [
    'an event',
    {
      step(before, code) {
        const { state, events } = mastermind.step(before, code);
        const tell = (event) => (event.type === 'secret-chosen' ? { ...event, code } : event);
        return { state, events: events.map(tell) };
      },
    },
  ],
])('a secret planted in %s is caught', (_where, fault) => {
  expect(() => checkEngine({ ...mastermind, ...fault }, { options: SMALL })).toThrow(
    'leaks state.secret',
  );
});

test('only the coder sees the secret until the round ends, then the roles swap', () => {
  const match = played({}, SECRET, MISS);
  const seen = [1, 2, null].map((player) => mastermind.view(match.state, player).secret);
  expect([seen, match.toPlay]).toEqual([[SECRET, null, null], [2]]);
  expect(match.play(SECRET)).toEqual([
    { type: 'guess-answered', player: 2, index: 1, guess: SECRET, black: 4, white: 0 },
    {
      type: 'round-ended',
      round: 0,
      secret: SECRET,
      isBroken: true,
      guesses: 2,
      player: 2,
      points: 1,
    },
  ]);
  expect(match.view()).toMatchObject({ round: 1, coder: 2, phase: 'coding', history: [] });
  expect(match.view().finished).toMatchObject([{ coder: 1, secret: SECRET, isBroken: true }]);
});

test.each([
  ['rounds', { 1: 0, 2: 2 }],
  ['guesses', { 1: 2, 2: 3 }],
])('scores %s for a code found at the last try, then one unbroken', (scoring, scores) => {
  const match = played({ scoring, tries: 2 }, SECRET, MISS, SECRET, SECRET, MISS, MISS);
  expect(match.view()).toMatchObject({ scores, phase: 'over', secret: SECRET });
  expect(match.outcome).toEqual({
    result: 'win',
    winner: 2,
    reason: 'higher-score',
    scores: match.state.scores,
  });
});

test('equal scores draw', () => {
  const { outcome } = played({}, SECRET, SECRET, MISS, MISS);
  expect(outcome).toMatchObject({ result: 'draw', winner: null, reason: 'equal-scores' });
});

test('duplicates: false binds the secret only', () => {
  const match = played({ duplicates: false });
  expect(match.legalActions).toHaveLength(360);
  expect(() => match.play(MISS)).toThrow(refusal('duplicate-colours'));
  match.play(SECRET);
  expect(match.legalActions).toHaveLength(1296);
  expect(match.play(MISS)).toMatchObject([{ black: 1, white: 1 }]);
});

test.each([[[4, 5, 4]], [[4, 5, 4, 6]], [[4, 5, 4, -1]], [[4, 5, 4, '1']], [Array(4)], ['4545']])(
  'refuses the code %j, and quotes it only as a guess',
  (code) => {
    expect(() => played({}, SECRET, code)).toThrow(
      refusal('bad-action', { received: JSON.stringify(code) }),
    );
    expect(() => played({}, code)).toThrow(refusal('bad-action'));
    expect(() => played({}, code)).not.toThrow(/4\W*5\W*4/);
  },
);

test('keeps its own copy of a code, without -0', () => {
  const code = [-0, 1, 2, 3];
  const { state } = mastermind.step(mastermind.init(), code);
  code[1] = 5;
  expect(state.secret).toEqual(SECRET);
});

test.each([
  [{ pegs: 7 }],
  [{ pegs: 18, colours: 64 }],
  [{ pegs: 0 }],
  [{ tries: 0 }],
  [{ colours: 3, duplicates: false }],
  [{ colors: 8 }],
])('refuses the options %j', (options) => {
  expect(() => mastermind.init(options)).toThrow(refusal('bad-options'));
});

test('plays with 262,144 codes', () => {
  const code = [7, 7, 0, 1, 2, 3];
  expect(played({ pegs: 6, colours: 8, rounds: 1 }, code, code).outcome.winner).toBe(2);
});
