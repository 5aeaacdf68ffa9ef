import { expect, test } from 'vitest';
import { survivors, verdicts } from '../../fixtures/versions.js';
import { mastermind } from '../index';

const VERSIONS = {
  'one matrix that shares its rows with the other': [
    'failed',
    `def creer_matrices(n, p):
    r = [[-1] * p for _ in range(n)]
    return r + [[-1] * p], r`,
  ],
  'rows and columns swapped': [
    'failed',
    `def creer_matrices(n, p):
    return [[-1] * n for _ in range(p + 1)], [[-1] * n for _ in range(p)]`,
  ],
  'a row replaced whole': [
    'passed',
    `def choisircouleur(m, l, c):
    m[l] = ([p for p in m[l] if p >= 0] + [c] + [-1] * 9)[:len(m[l])]
    return min(m[l]) >= 0`,
  ],
  'colour 0 refused': [
    'failed',
    `def choisircouleur(m, l, c):
    if c and -1 in m[l]: m[l][m[l].index(-1)] = c
    return -1 not in m[l]`,
  ],
  'full before the peg is put': [
    'failed',
    `def choisircouleur(m, l, c):
    if -1 not in m[l]: return True
    m[l][m[l].index(-1)] = c
    return False`,
  ],
  'places found by index': [
    'failed',
    `def bien_places(a, b):
    return sum(c in a and a.index(c) == b.index(c) for c in b)`,
  ],
  counters: [
    'passed',
    `from collections import Counter
def mal_places(a, b):
    return sum((Counter(a) & Counter(b)).values()) - bien_places(a, b)`,
  ],
  'six colours only': [
    'failed',
    `def mal_places(a, b):
    return sum(min(a.count(c), b.count(c)) for c in range(6)) - bien_places(a, b)`,
  ],
  'one pass, which spends a peg that is well placed further on': [
    'failed',
    `def mal_places(a, b):
    a, n = a[:], 0
    for i, c in enumerate(b):
        if a[i] == c: a[i] = None
        elif c in a: a[a.index(c)], n = None, n + 1
    return n`,
  ],
  'a win as soon as every peg has a mark': [
    'failed',
    `def feedback(j, r, l):
    m = [0] * bien_places(j[-1], j[l]) + [1] * mal_places(j[-1], j[l])
    r[l][:len(m)] = m
    return -1 not in r[l]`,
  ],
  'the row and the sizes in globals': [
    'passed',
    `ligne, nblignes, nbcolonnes = 0, 10, 4
def feedback(j, r):
    m = [0] * bien_places(j[nblignes], j[ligne]) + [1] * mal_places(j[nblignes], j[ligne])
    r[ligne][:len(m)] = m
    return m.count(0) == nbcolonnes`,
  ],
  'the row in a global, and the marks drawn in the window': [
    'passed',
    `def feedback(j, r):
    for i, m in enumerate([0] * bien_places(j[-1], j[ligne]) + [1] * mal_places(j[-1], j[ligne])):
        r[ligne][i] = m
        cercle(canvasreponses[ligne], i * pas, pas, rmarqueur, dictcouleursreponse[m])
        canvasreponses[ligne].update()
    return j[ligne] == j[-1]`,
  ],
  'the row in a global, and no answer written': [
    'failed',
    `def feedback(j, r):
    return j[ligne] == j[-1]`,
  ],
  'the row in a global of another name': [
    'failed?',
    `essai = 0
def feedback(j, r):
    return j[essai] == j[-1]`,
  ],
};

test('marks functions of many kinds', async () => {
  const entries = Object.entries(VERSIONS);
  const got = await verdicts(
    mastermind,
    entries.map(([, [, source]]) => source),
  );
  expect(entries.map(([name], index) => [name, got[index]])).toEqual(
    entries.map(([name, [verdict]]) => [name, verdict]),
  );
});

test('only equivalent mutants survive', async () => {
  expect(await survivors(mastermind)).toEqual([]);
});
