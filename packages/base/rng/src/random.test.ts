import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Random } from './random';

const vectors = readFileSync(new URL('../fixtures/cpython.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const range = (length) => Array.from({ length }, (_, index) => index);

function draw(random, [method, ...args]) {
  if (method === 'sample') return random.sample(range(args[0]), ...args.slice(1));
  if (method !== 'shuffle') return random[method](...args);
  const items = range(args[0]);
  random.shuffle(items);
  return items;
}

describe.each(vectors)('CPython vector %#', ({ seed, draws }) => {
  test('matches call for call', () => {
    const random = new Random(seed);
    for (const { call, result } of draws) expect(draw(random, call)).toEqual(result);
  });

  test('matches when resumed from a bookmark before every call', () => {
    let random = new Random(seed);
    for (const { call, result } of draws) {
      random = new Random(JSON.parse(JSON.stringify(random.state)));
      expect(draw(random, call)).toEqual(result);
    }
  });
});

test('gives the figures that a pupil sees in Python', () => {
  expect(new Random(42).random()).toBe(0.6394267984578837);
  expect(new Random('NSI').random()).toBe(0.7122812753476818);
  const die = new Random(42);
  expect(range(10).map(() => die.randint(1, 6))).toEqual([6, 1, 1, 6, 3, 2, 2, 2, 6, 1]);
});

test('bookmarks resume in any order, long after the cache has turned over', () => {
  const source = new Random('branches');
  const words = range(100_000).map(() => source.getrandbits(32));
  for (const used of new Random(1).sample(range(words.length), 300)) {
    expect(new Random({ seed: 'branches', used }).getrandbits(32)).toBe(words[used]);
  }
});

test('the integer 42 and the string "42" never share a checkpoint', () => {
  expect(new Random({ seed: 42, used: 0 }).random()).toBe(new Random(42).random());
  expect(new Random({ seed: '42', used: 0 }).random()).toBe(new Random('42').random());
});

test.each([
  [() => new Random(1.5), RangeError],
  [() => new Random(2 ** 53), RangeError],
  [() => new Random(undefined), TypeError],
  [() => new Random(null), TypeError],
  [() => new Random({ seed: 1, used: -1 }), RangeError],
  [() => new Random({ seed: 1, used: 1e12 }), RangeError],
  [() => new Random(1).getrandbits(54), RangeError],
  [() => new Random(1).randrange(0), RangeError],
  [() => new Random(1).randrange(0, 5, 0), RangeError],
  [() => new Random(1).randint(2, 1), RangeError],
  [() => new Random(1).randint('1', 6), TypeError],
  [() => new Random(1).choice([]), RangeError],
  [() => new Random(1).choice(7), TypeError],
  [() => new Random(1).choices('ab', { weights: [1] }), RangeError],
  [() => new Random(1).choices('ab', { weights: [0, 0] }), RangeError],
  [() => new Random(1).choices('ab', [1]), RangeError],
  [() => new Random(1).choices('ab', { cum_weights: [2, 1] }), RangeError],
  [() => new Random(1).choices('ab', [1, 1], { cum_weights: [1, 2] }), TypeError],
  [() => new Random(1).sample('ab', 1, { counts: [1] }), RangeError],
  [() => new Random(1).sample('ab', 1, { counts: [1, 0.5] }), RangeError],
  [() => new Random(1).sample('ab', 4, { counts: [1, 2] }), RangeError],
  [() => new Random(1).sample('ab', 3), RangeError],
  [() => new Random(1).uniform(0, NaN), RangeError],
])('refuses %s', (misuse, kind) => {
  expect(misuse).toThrow(kind);
});

test('a bookmark resumes at any place, in any order, whoever else draws from it', () => {
  const straight = new Random('shared');
  const words = Array.from({ length: 3000 }, () => straight.getrandbits(32));
  for (const used of [5, 0, 623, 624, 622, 1300, 625, 1247, 1248, 5, 1900]) {
    const pair = [0, 1].map(() => new Random({ seed: 'shared', used }));
    for (const random of pair) {
      const drawn = Array.from({ length: 700 }, () => random.getrandbits(32));
      expect(drawn).toEqual(words.slice(used, used + 700));
      expect(random.state.used).toBe(used + 700);
    }
  }
});
