import { grade } from '@nsi/grader';
import { expect, test } from 'vitest';
import { survivors, verdicts } from '../../fixtures/versions.js';
import { tetris } from '../index';

const VERSIONS = {
  'int, which rounds toward zero outside the grid': [
    'passed?',
    `def xy_vers_lc(x, y, ox, oy, d, n):
    return n - 1 - int((y - oy) / d), int((x - ox) / d)`,
  ],
  'a point outside the grid refused': [
    'passed?',
    `def xy_vers_lc(x, y, ox, oy, d, n):
    assert x >= ox and oy <= y < oy + n * d
    return n - 1 - (y - oy) // d, (x - ox) // d`,
  ],
  'the nearest corner': [
    'failed',
    `def xy_vers_lc(x, y, ox, oy, d, n):
    return n - 1 - round((y - oy) / d), round((x - ox) / d)`,
  ],
  'a bottom edge given to the cell below': [
    'failed',
    `def xy_vers_lc(x, y, ox, oy, d, n):
    return (oy + n * d - y) // d, (x - ox) // d`,
  ],
  'an origin that must be a multiple of the cell': [
    'failed',
    `def xy_vers_lc(x, y, ox, oy, d, n):
    return n - 1 - y // d + oy // d, x // d - ox // d`,
  ],
  'constants in place of four parameters': [
    'failed?',
    `def xy_vers_lc(x, y):
    return 19 - (y - 50) // 25, (x - 275) // 25`,
  ],
  'the centre of the cell': [
    'failed',
    `def lc_vers_xy(l, c, ox, oy, d, n):
    return ox + c * d + d // 2, oy + (n - 1 - l) * d + d // 2`,
  ],
  'always twenty rows': [
    'failed',
    `def lc_vers_xy(l, c, ox, oy, d, n):
    return ox + c * d, oy + (19 - l) * d`,
  ],
  'a turn of a deep copy': [
    'passed',
    `import copy
def rotation(m):
    r = copy.deepcopy(m)
    for i, ligne in enumerate(m):
        for j, v in enumerate(ligne): r[j][-1 - i] = v
    return r`,
  ],
  'a turn of a shallow copy': [
    'failed',
    `def rotation(m):
    r = m[:]
    for i, ligne in enumerate(m):
        for j, v in enumerate(ligne): r[j][-1 - i] = v
    return r`,
  ],
  'a half turn': [
    'failed',
    `def rotation(m):
    return [l[::-1] for l in m[::-1]]`,
  ],
  'a turn written back into the argument': [
    'failed',
    `def rotation(m):
    m[:] = map(list, zip(*m[::-1]))
    return m`,
  ],
  'walls that stop at the top of the grid': [
    'failed',
    `def collision(g, p, l, c):
    return any(b and i >= 0 and (not 0 <= j < len(g[0]) or i >= len(g) or bool(g[i][j]))
        for i, r in enumerate(p, l) for j, b in enumerate(r, c))`,
  ],
  'only three rows of the piece': [
    'failed',
    `def collision(g, p, l, c):
    return any(b and (not 0 <= j < len(g[0]) or i >= len(g) or i >= 0 and bool(g[i][j]))
        for i, r in enumerate(p[:3], l) for j, b in enumerate(r, c))`,
  ],
  'blocks moved down one by one': [
    'passed',
    `def supprime_lignes(g):
    for i in range(len(g)):
        if None not in g[i]:
            for j in range(len(g[0])):
                for k in range(i, 0, -1): g[k][j] = g[k - 1][j]
                g[0][j] = None
    return g`,
  ],
  'the top row copied down, and not emptied': [
    'failed',
    `def supprime_lignes(g):
    for i in range(len(g)):
        if None not in g[i]:
            for k in range(i, 0, -1): g[k] = g[k - 1][:]
    return g`,
  ],
  'a grid cleared in place, and not returned': [
    'failed?',
    `def supprime_lignes(g):
    g[:] = [[None] * len(l) for l in g if all(l)] + [l for l in g if not all(l)]`,
  ],
  'empty rows removed too': [
    'failed',
    `def supprime_lignes(g):
    r = [l for l in g if any(l) and not all(l)]
    return [[None] * len(g[0]) for _ in g[len(r):]] + r`,
  ],
  'a last column that is not looked at': [
    'failed',
    `def supprime_lignes(g):
    r = [l for l in g if None in l[:-1]]
    return [[None] * len(g[0]) for _ in g[len(r):]] + r`,
  ],
};

test('marks functions of many kinds', async () => {
  const entries = Object.entries(VERSIONS);
  const got = await verdicts(
    tetris,
    entries.map(([, [, source]]) => source),
  );
  expect(entries.map(([name], index) => [name, got[index]])).toEqual(
    entries.map(([name, [verdict]]) => [name, verdict]),
  );
});

// These four only measure another row, and every grid has two.
test('only equivalent mutants survive', async () => {
  expect(await survivors(tetris)).toEqual([
    'if c < 0 or c >= len(grille[1]) or l >= len(grille):',
    'if c < 0 or c >= len(grille[-1]) or l >= len(grille):',
    'vides = [[None] * len(grille[1]) for _ in range(len(grille) - len(gardees))]',
    'vides = [[None] * len(grille[-1]) for _ in range(len(grille) - len(gardees))]',
  ]);
});

test('marks a copy whose constants are in another file, or in one that is missing', async () => {
  const utils = `from constantes import *
MILIEU = LARGEUR // 2
${tetris.solutions[0].replace(/nombre_lignes_grille(?=\s*\):)/g, '$&=LIGNES')}`;
  const { copies } = await grade(
    tetris,
    [
      { name: 'whole', files: { 'utils.py': utils, 'constantes.py': 'LARGEUR, LIGNES = 800, 20' } },
      { name: 'lacking', files: { 'utils.py': utils } },
    ],
    { stage: 1 },
  );
  expect(copies.map(({ mark }) => mark)).toEqual([20, 20]);
});
