import { refusal } from '@nsi/build/refusal';
import { Random } from '@nsi/rng';
import { describe, expect, test } from 'vitest';
import { allCodes, breakCode, feedback, nextGuess, possibleCodes, STRATEGIES } from './index';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test.each([
  ['simple', 7471, 9],
  ['knuth', 5801, 5],
  ['entropy', 5722, 6],
  ['expected-size', 5696, 6],
  ['most-parts', 5668, 6],
])('%s breaks all 1,296 codes in %i guesses, at most %i each', (strategy, total, most) => {
  const games = allCodes().map((secret) => breakCode(secret, { colours: 6, strategy }));
  expect(games.map((guesses) => guesses.at(-1))).toEqual(allCodes());
  const lengths = games.map((guesses) => guesses.length);
  expect([sum(lengths), Math.max(...lengths)]).toEqual([total, most]);
});

describe('the tables and symmetries change no choice', () => {
  const COSTS = {
    knuth: (sizes) => Math.max(...sizes),
    entropy: (sizes) => sum(sizes.map((size) => size * Math.log2(size))),
    'expected-size': (sizes) => sum(sizes.map((size) => size * size)),
    'most-parts': (sizes) => -sizes.length,
  };

  function partSizes(guess, candidates) {
    const sizes = {};
    for (const secret of candidates) {
      const { black, white } = feedback(secret, guess);
      sizes[`${black} ${white}`] = (sizes[`${black} ${white}`] ?? 0) + 1;
    }
    return Object.values(sizes);
  }

  test.each([
    { pegs: 1, colours: 5 },
    { pegs: 2, colours: 9 },
    { pegs: 3, colours: 5 },
    { pegs: 3, colours: 6, duplicates: false },
    { pegs: 4, colours: 4 },
    { pegs: 7, colours: 2 },
  ])('after random guesses with %j', (rules) => {
    const random = new Random(1);
    const codes = allCodes({ ...rules, duplicates: true });
    for (let game = 0; game < 40; game++) {
      const secret = random.choice(allCodes(rules));
      const guesses = random.choices(codes, { k: game === 0 ? 0 : 1 + (game % 3) });
      const history = guesses.map((guess) => ({ guess, ...feedback(secret, guess) }));
      const candidates = possibleCodes(history, rules);
      const inOrder = [...candidates, ...codes];
      const parts = inOrder.map((guess) => partSizes(guess, candidates));
      for (const [strategy, cost] of Object.entries(COSTS)) {
        const costs = parts.map(cost);
        const least = Math.min(...costs);
        const expected = inOrder[costs.findIndex((each) => each < least + 1e-9)];
        expect(nextGuess(history, { ...rules, strategy })).toEqual(expected);
      }
    }
  });
});

test('Knuth is the default, and changing a result changes no later one', () => {
  breakCode([2, 5, 2, 1])[0].fill(5);
  nextGuess([]).fill(5);
  expect(breakCode([2, 5, 2, 1])[0]).toEqual([0, 0, 1, 1]);
});

test('an opening replaces the first guess, for that call only', () => {
  const [secret, opening] = ['70335', '00112'].map((text) => [...text].map(Number));
  const guesses = breakCode(secret, { colours: 8, opening });
  expect([guesses[0], guesses.at(-1)]).toEqual([opening, secret]);
  expect(nextGuess([], { pegs: 5, colours: 8 })).toEqual([0, 0, 1, 2, 3]);
});

test('scores up to 32,768 codes, and only simple goes beyond', () => {
  expect(breakCode([7, 0, 3, 3, 5], { colours: 8 }).at(-1)).toEqual([7, 0, 3, 3, 5]);
  const secret = [5, 4, 3, 2, 1, 0];
  expect(breakCode(secret, { strategy: 'simple' }).at(-1)).toEqual(secret);
  for (const strategy of STRATEGIES.slice(1)) {
    expect(() => breakCode(secret, { strategy })).toThrow(refusal('bad-options'));
  }
});

test.each([
  ['bad-code', [0, 1, 2, 6], {}],
  ['bad-code', [], {}],
  ['bad-code', [0, 1, 2, 3], { pegs: 5 }],
  ['duplicate-colours', [0, 0, 1, 2], { duplicates: false }],
  ['bad-options', Array(12).fill(0), { strategy: 'simple' }],
  ['bad-options', [0], { strategy: 'best' }],
  ['bad-code', [0, 1], { opening: [0] }],
  ['bad-options', [0], null],
])('breakCode refuses with %s (%#)', (code, secret, options) => {
  expect(() => breakCode(secret, options)).toThrow(refusal(code));
});

test('nextGuess names the answer that leaves no code', () => {
  const history = [1, 2].map((black) => ({ guess: [0, 0, 0, 0], black, white: 0 }));
  expect(() => nextGuess(history)).toThrow(refusal('bad-history'));
});
