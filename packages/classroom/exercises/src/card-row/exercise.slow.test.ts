import { expect, test } from 'vitest';
import { survivors, verdicts } from '../../fixtures/versions.js';
import { cardRow } from '../index';

const VERSIONS = {
  'a sample': [
    'passed',
    `def tirer_cartes(jeu, n):
    return random.sample(jeu, n)`,
  ],
  'cards drawn until they are new': [
    'passed',
    `def tirer_cartes(jeu, n):
    t = []
    while len(t) < n:
        c = random.choice(jeu)
        if c not in t: t.append(c)
    return t`,
  ],
  'a shuffle by swaps': [
    'passed',
    `def tirer_cartes(jeu, n):
    for _ in range(100):
        i, j = random.randrange(len(jeu)), random.randrange(len(jeu))
        jeu[i], jeu[j] = jeu[j], jeu[i]
    return jeu[:n]`,
  ],
  'a cut of the deck': [
    'failed',
    `def tirer_cartes(jeu, n):
    i = random.randrange(len(jeu))
    return (jeu[i:] + jeu[:i])[:n]`,
  ],
  'a shuffle of the first cards only': [
    'failed',
    `def tirer_cartes(jeu, n):
    return random.sample(jeu[:n], n)`,
  ],
  'a seed set at each call': [
    'failed',
    `def tirer_cartes(jeu, n):
    random.seed(1)
    return random.sample(jeu, n)`,
  ],
  'an index one too far': [
    'failed',
    `def tirer_cartes(jeu, n):
    return [jeu.pop(random.randint(0, len(jeu))) for _ in range(n)]`,
  ],
  'the ten read from its first digit': [
    'failed',
    `def valeur_carte(c):
    return {"A": 1, "V": 11, "D": 12, "R": 13}.get(c[0]) or int(c[0][0])`,
  ],
  'hands compared pair by pair': [
    'failed',
    `def gagnant(a, b):
    d = sum(valeur_carte(x) - valeur_carte(y) for x, y in zip(a, b))
    return (d > 0) + 2 * (d < 0)`,
  ],
  'a card found by its value': [
    'passed',
    `def prendre_carte(t, cote):
    c = list(filter(None, t))[-(cote == "D")]
    t[t.index(c)] = None
    return c`,
  ],
  'the side nearer to the best card': [
    'failed',
    `def choix_ordinateur(t):
    v = [valeur_carte(c) for c in t if c]
    return "GD"[v.index(max(v)) * 2 >= len(v)]`,
  ],
  'a toss in a tie': [
    'passed',
    `def choix_ordinateur(t):
    v = [valeur_carte(c) for c in t if c]
    return random.choice("GD") if v[0] == v[-1] else "GD"[v[-1] > v[0]]`,
  ],
  'a choice that takes the card': [
    'failed',
    `def choix_ordinateur(t):
    v = [valeur_carte(c) for c in t if c]
    prendre_carte(t, "G")
    return "GD"[v[-1] > v[0]]`,
  ],
};

test('marks functions of many kinds', async () => {
  const entries = Object.entries(VERSIONS);
  const got = await verdicts(
    cardRow,
    entries.map(([, [, source]]) => source),
  );
  expect(entries.map(([name], index) => [name, got[index]])).toEqual(
    entries.map(([name, [verdict]]) => [name, verdict]),
  );
});

test('only equivalent mutants survive', async () => {
  expect(await survivors(cardRow)).toEqual([
    'return 1 if score1 >= score2 else 2',
    'i = restantes[0] if cote >= "G" else restantes[-1]',
    'return "G" if valeur_carte(cartes[0]) > valeur_carte(cartes[-1]) else "D"',
  ]);
});
