import { expect, test } from 'vitest';
import { survivors, verdicts } from '../../fixtures/versions.js';
import { maze } from '../index';

const walk = (added) => `def genere_labyrinthe(l, h):
    ici, vues, p = (0, 0), {(0, 0)}, []
    while len(vues) < l * h:
        la = avancer(*ici, random.choice(directions_possibles(*ici, l, h, [])))
        if la not in vues: p += ${added}
        vues.add(la)
        ici = la
    return p`;

const search = (result) => `def trouve_chemin(p, d, a):
    vues, pile, tout = {d}, [d], [d]
    while pile and pile[-1] != a:
        v = [c for m in p if pile[-1] in m for c in m if c not in vues][:1]
        vues.update(v)
        pile = pile + v if v else pile[:-1]
        tout += pile[-1:]
    return ${result}`;

const VERSIONS = {
  'directions in a set': [
    'passed',
    `def directions_possibles(x, y, l, h, vues):
    v = {d: avancer(x, y, d) for d in ("haut", "bas", "gauche", "droite")}
    return {d for d, c in v.items() if c[0] in range(l) and c[1] in range(h) and c not in vues}`,
  ],
  'only the last visited cells looked at': [
    'failed',
    `def directions_possibles(x, y, l, h, vues):
    v = {d: avancer(x, y, d) for d in ("haut", "bas", "gauche", "droite")}
    return [d for d, c in v.items() if c[0] in range(l) and c[1] in range(h) and c not in vues[-3:]]`,
  ],
  'a random walk': ['passed', walk('[(ici, la)]')],
  'each passage written both ways': ['passed', walk('[(ici, la), (la, ici)]')],
  'a binary tree': [
    'passed',
    `def genere_labyrinthe(l, h):
    return {((x, y), (x - 1, y) if x and (not y or random.random() < 0.5) else (x, y - 1))
        for x in range(l) for y in range(h) if x or y}`,
  ],
  'y before x': ['failed', walk('[(ici[::-1], la[::-1])]')],
  'one maze in a random order': [
    'failed',
    `def genere_labyrinthe(l, h):
    p = [((x, y), (x - 1, y) if x else (x, y - 1)) for x in range(l) for y in range(h) if x or y]
    return random.sample(p, len(p))`,
  ],
  'every cell in a passage, and the right count': [
    'failed',
    `def est_parfait(l, h, p):
    return len(p) == l * h - 1 and len({(0, 0), *(c for m in p for c in m)}) == l * h`,
  ],
  'a path for every pair of cells': [
    'passed',
    `def est_parfait(l, h, p):
    c = [(x, y) for x in range(l) for y in range(h)]
    return len(p) < len(c) and all(trouve_chemin(p, a, b) for a in c for b in c)`,
  ],
  'a search in depth': ['passed', search('pile or None')],
  'a path with its dead ends': ['failed', search('tout if pile else None')],
  'a path without its start': ['failed', search('pile[1:] if pile else None')],
  'a path through the walls': [
    'failed',
    `def trouve_chemin(p, d, a):
    c = [d]
    while c[-1] != a:
        x, y = c[-1]
        c.append((x + (a[0] > x) - (a[0] < x), y) if x != a[0] else (x, y + (a[1] > y) - (a[1] < y)))
    return c`,
  ],
};

test('marks functions of many kinds', async () => {
  const entries = Object.entries(VERSIONS);
  const got = await verdicts(
    maze,
    entries.map(([, [, source]]) => source),
  );
  expect(entries.map(([name], index) => [name, got[index]])).toEqual(
    entries.map(([name, [verdict]]) => [name, verdict]),
  );
});

test('only equivalent mutants survive', async () => {
  expect(await survivors(maze)).toEqual([
    'return len(atteintes) >= largeur * hauteur == len(passages) + 1',
    'return len(atteintes) == largeur * hauteur >= len(passages) + 1',
  ]);
});
