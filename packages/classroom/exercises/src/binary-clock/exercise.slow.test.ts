import { expect, test } from 'vitest';
import { survivors, verdicts } from '../../fixtures/versions.js';
import { binaryClock } from '../index';

const VERSIONS = {
  divmod: [
    'passed',
    `def dizaines_unites(n):
    return divmod(n, 10)`,
  ],
  'tens rounded to the nearest': [
    'failed',
    `def dizaines_unites(n):
    return round(n / 10), n % 10`,
  ],
  'digits as characters': [
    'failed',
    `def dizaines_unites(n):
    return tuple("%02d" % n)`,
  ],
  'bin, without its prefix': [
    'passed',
    `def en_binaire(n):
    return bin(n)[2:]`,
  ],
  'eight bits at most': [
    'failed',
    `def en_binaire(n):
    return bin(n % 256)[2:]`,
  ],
  'bits printed': [
    'failed',
    `def en_binaire(n):
    print(bin(n)[2:])`,
  ],
  'weights taken away in turn': [
    'passed',
    `def en_dcb(n):
    s = ""
    for p in (8, 4, 2, 1):
        s, n = s + str(n // p), n % p
    return s`,
  ],
  'lamps as characters': [
    'failed',
    `def allume_lampes(*t):
    return [list(en_dcb(c)) for n in t for c in divmod(n, 10)]`,
  ],
  'minutes and seconds swapped': [
    'failed',
    `def allume_lampes(h, m, s):
    return [[b == "1" for b in en_dcb(c)] for n in (h, s, m) for c in divmod(n, 10)]`,
  ],
  'a time compared as a whole': [
    'failed',
    `def lire_heure(colonnes):
    c = [8 * a + 4 * b + 2 * c + d for a, b, c, d in colonnes]
    t = tuple(10 * c[i] + c[i + 1] for i in (0, 2, 4))
    if max(c) < 10 and t <= (23, 59, 59): return t`,
  ],
  'units of hours held under 4': [
    'failed',
    `def lire_heure(colonnes):
    c = [8 * a + 4 * b + 2 * c + d for a, b, c, d in colonnes]
    t = tuple(10 * c[i] + c[i + 1] for i in (0, 2, 4))
    if all(x <= m for x, m in zip(c, (2, 3, 5, 9, 5, 9))): return t`,
  ],
  'digits checked one by one, so that 24 passes': [
    'failed',
    `def lire_heure(colonnes):
    c = [8 * a + 4 * b + 2 * c + d for a, b, c, d in colonnes]
    t = tuple(10 * c[i] + c[i + 1] for i in (0, 2, 4))
    if all(x <= m for x, m in zip(c, (2, 9, 5, 9, 5, 9))): return t`,
  ],
};

test('marks functions of many kinds', async () => {
  const entries = Object.entries(VERSIONS);
  const got = await verdicts(
    binaryClock,
    entries.map(([, [, source]]) => source),
  );
  expect(entries.map(([name], index) => [name, got[index]])).toEqual(
    entries.map(([name, [verdict]]) => [name, verdict]),
  );
});

test('only equivalent mutants survive', async () => {
  expect(await survivors(binaryClock)).toEqual([
    'colonnes.append([bit >= "1" for bit in en_dcb(chiffre)])',
  ]);
});
