import { expect, test } from 'vitest';
import { letters, load, mark, py } from '../../../fixtures/python';
import { checkExercise, handoutFiles } from '../../index';

const TRI = py`
def tri(t):
    r = []
    for x in t:
        r = [y for y in r if y <= x] + [x] + [y for y in r if y > x]
    return r
assert tri([3, 1, 2]) == sorted([1, 2, 3])
`;
const TOTAL = py`
def total(t):
    return t[0] + total(t[1:]) if t else 0
assert total([3, 1, 2]) == 6
`;
const TAILLE = 'def taille(t): return len(t)\n';
const LISTE = py`
class L:
    def __init__(self, suite=None):
        self.suite = suite
    def taille(self):
        return 1 + self.suite.taille() if self.suite else 1
    def est_seul(self):
        return self.suite is None
`;
const RIGHT = TRI.split('assert')[0];

/** A corrigé, then the letters that each copy earns. */
const MARKED = {
  'names and keywords': [
    `INTERDIT = ["sorted", "sort", "min", "while", "heapq"]\n${TRI}`,
    ['P', TRI],
    ['F', 'def tri(t):\n    return sorted(t)'],
    ['F', 'ranger = sorted\ndef aide(t):\n    return ranger(t)\ndef tri(t):\n    return aide(t)'],
    ['F', 'def tri(t):\n    r = t[:]\n    getattr(r, "so" + "rt")()\n    return r'],
    ['F', 'def tri(t):\n    return eval("sorted(t)")'],
    ['F', 'def tri(t):\n    return [*map(sorted, [t])][0]'],
    ['F', 'def tri(t):\n    from heapq import nsmallest as n\n    return n(9, t)'],
    ['F', RIGHT.replace('    return', '    while False or not r:\n        break\n    return')],
    ['P', `${RIGHT.replace('tri', 'sorted')}def tri(t):\n    min = sorted(t)\n    return min`],
    [
      'P',
      `class A:\n    def sort(self, t): return aide(t)\n${RIGHT.replace('tri', 'aide')}def tri(t): return A().sort(t)`,
    ],
    ['P', RIGHT.replace('    return', '    assert r == sorted(t)\n    return')],
  ],
  'by task, and as CodEx writes it': [
    `FORBIDDEN = {"total": "sum, max ; .pop AST: for"}\n${TRI}${TOTAL}`,
    ['PP', `def tri(t): return sorted(t)\n${TOTAL}`],
    ['PF', `${RIGHT}def total(t): return sum(t)`],
    ['PF', `${RIGHT}def total(t): return len([0 for x in t for _ in range(x)])`],
  ],
  'a helper that is a task loses its own points alone': [
    `INTERDIT = ["sum"]\n${TOTAL}def moyenne(t):\n    return total(t) / len(t)\nassert moyenne([1, 3]) == 2`,
    ['FP', 'def total(t): return sum(t)\ndef moyenne(t): return total(t) / len(t)'],
  ],
  'recursion that does the work': [
    `RECURSIF = ["total"]\n${TOTAL}assert total([1] * 9) == 9`,
    ['P?', 'def total(t, ok=False):\n    return sum(t) if ok else total(t, True)'],
  ],
  'a cache that her own tests have filled': [
    'RECURSIF = ["f"]\ndef f(n): return n and n + f(n - 1)\nassert f(6) == 21',
    ['P', 'from functools import cache\n@cache\ndef f(n): return n and n + f(n - 1)\nprint(f(9))'],
    ['P', 'M = {0: 0}\ndef f(n):\n    if n not in M: M[n] = n + f(n - 1)\n    return M[n]\nf(9)'],
  ],
  'given code, until she rewrites it': [
    `INTERDIT = ["sum", "len"]\nFOURNI = ["taille"]\n${TAILLE}def total(t): return t[0] + total(t[1:]) if taille(t) else 0\nassert total([3, 4]) == 7`,
    ['P', `${TAILLE}def total(t): return t[0] + total(t[1:]) if taille(t) else 0`],
    ['F', 'def taille(t): return sum(t)\ndef total(t): return taille(t)'],
  ],
  'methods, and a task that may not call another': [
    `RECURSIF = ["taille"]\nINTERDIT = {"est_seul": ["taille"]}\n${LISTE}assert L(L()).taille() == 2\nassert L().est_seul() and not L(L()).est_seul()`,
    ['PP', LISTE],
    ['FP', LISTE.replace('1 + self.suite.taille()', '2')],
    ['PF', LISTE.replace('self.suite is None', 'self.taille() == 1')],
  ],
  recursion: [
    `RECURSIF = ["total"]\n${TOTAL}`,
    ['P', TOTAL],
    [
      'P',
      'def total(t):\n    aux = lambda i: t[i] + aux(i + 1) if i < len(t) else 0\n    return aux(0)',
    ],
    ['F', 'def plus(a, b): return a + b\ndef total(t): return plus(plus(t[0], t[1]), t[2])'],
    ['F?', 'def total(t):\n    if t is None:\n        return total([])\n    return sum(t)'],
  ],
};

test.each(Object.entries(MARKED))('%s', async (_, [source, ...copies]) => {
  const reports = await mark(
    await load(source),
    copies.map(([, copy]) => copy),
  );
  expect(reports.map(letters)).toEqual(copies.map(([verdict]) => verdict));
});

test('the rules are in the handout, and the breach in the feedback', async () => {
  const exercise = await load(`INTERDIT = ["sum"]\nRECURSIVE = ["total"]\n${TOTAL}`);
  expect((await checkExercise(exercise)).flatMap(({ problems }) => problems)).toEqual([]);
  const files = await handoutFiles(exercise, { locale: 'en' });
  expect(files.get('exercice.py')).toMatch(/recursive[^]*sum/);
  const [report] = await mark(exercise, ['def total(t):\n    return sum(t)']);
  expect(report.tasks[0].message).toMatch(/sum.*2/);
});

test.each([
  ['ownBreach', `INTERDIT = ["for"]\n${TRI}`],
  [
    'ownBreach',
    `INTERDIT = ["sum"]\ndef _s(t): return sum(t)\ndef f(t): return _s(t)\nassert f([1]) == 1`,
  ],
  ['ownBreach', `RECURSIF = ["tri"]\n${TRI}`],
  ['unknownWord', `INTERDIT = ["sortd"]\n${TRI}`],
  ['notATask', `INTERDIT = {"trie": ["sorted"]}\n${TRI}`],
  ['malformed', `RECURSIF = 3\n${TRI}`],
])('a rule that cannot hold is refused: %s', async (kind, source) => {
  const marking = load(source).then((exercise) => mark(exercise, [RIGHT]));
  await expect(marking).rejects.toMatchObject({ details: { kind } });
});
