import { expect, test } from 'vitest';
import { letters, load, mark } from '../../../fixtures/python';
import { checkExercise, understandPython } from '../../index';

const lines = (...all) => `${all.join('\n')}\n`;
const DOUBLE = lines('def double(x):', '    return 2 * x', 'assert double(2) == 4');
const POINT = lines('class Point:', '    def __init__(self, x):', '        self.x = x');
const ALL = lines('class Tout:', '    def __eq__(self, o):', '        return True');
const FEU = lines('from enum import Enum', 'class Feu(Enum):', '    VERT = 1', '    ROUGE = 2');

/** A corrigé, then the letters that each copy earns. */
const MARKED = {
  'a library that only the copy uses': [
    lines('def vide(t):', '    return len(t) == 0', 'assert not vide([1])'),
    ['P', 'import matplotlib.pyplot as p\ndef vide(t):\n    p.plot(t)\n    return t == []'],
    ['F?', 'import numpy as np\ndef vide(t):\n    return np.array(t).empty()'],
  ],
  'a window beside a task that needs none': [
    `import tkinter\nFOURNI = ["f"]\nf = tkinter.Tk()\n${DOUBLE}`,
    ['F', 'import tkinter\nf = tkinter.Tk()\ndef double(x):\n    return x'],
  ],
  'a test that nothing calls': [
    `${DOUBLE}def verifie_grand():\n    assert double(50) == 100`,
    ['F', 'def double(x):\n    return 4'],
  ],
  'skipped tests': [
    lines(
      `import pytest\n${DOUBLE}@pytest.mark.skipif(True, reason="")`,
      'def test_a():\n    assert double(5) == 10',
      'def test_b():\n    pytest.skip("non")\n    assert double(6) == 12',
      '@pytest.mark.xfail\ndef test_c():\n    assert double(7) == 0',
      '@pytest.mark.skipif(False, reason="")\ndef test_d():\n    assert double(0) == 0',
    ),
    ['P', 'def double(x):\n    return x * x'],
    ['F', 'def double(x):\n    return 4'],
  ],
  'a call that a test only prints': [
    lines(
      'def double(x):\n    return 2 * x\ndef triple(x):\n    return 3 * x',
      'def test_tout():\n    print(triple(2))\n    assert double(2) == 4',
    ),
    ['PF', 'def double(x):\n    return x + x\ndef triple(x):\n    return 0'],
    ['PP', 'def double(x):\n    return x + x\ndef triple(x):\n    return x * 3'],
  ],
  'a printed call beside one that has several right answers': [
    lines(
      'def pair():\n    return 2\ndef triple(x):\n    return 3 * x',
      'assert pair() % 2 == 0\nr = triple(2)\nprint(r, pair(), triple(3))',
    ),
    ['PP', 'def pair():\n    return 4\ndef triple(x):\n    return x * 3'],
    ['PF', 'def pair():\n    return 4\ndef triple(x):\n    return 6'],
  ],
  'an assert that is always true': [
    'def double(x):\n    return 2 * x\nassert (double(2) == 4, "double")',
    ['F', 'def double(x):\n    return x'],
    ['P', 'def double(x):\n    return x + x'],
  ],
  'asserts that are never reached': [
    'def pairs(n):\n    return list(range(0, n, 2))\nfor x in pairs(5):\n    assert x % 2 == 0',
    ['P?', 'def pairs(n):\n    return []'],
  ],
  'a file that grows': [
    lines(
      'def note(x):\n    with open("j.txt", "a") as f:\n        print(x, file=f)',
      'def test_note():\n    note(1)\n    note(2)',
    ),
    ['P', 'def note(x):\n    f = open("j.txt", "a")\n    f.write(f"{x}\\r\\n")\nnote(7)'],
    ['F', 'import pathlib\ndef note(x):\n    pathlib.Path("j.txt").write_text(f"{x}")'],
  ],
  'an object that equals everything': [
    'def un():\n    yield 1\nassert list(un()) == [1] and True',
    ['F', `${ALL}def un():\n    yield Tout()`],
  ],
  'one in a given variable': [
    'T = []\ndef pose():\n    T.append(1)\npose()\nassert T == [1]',
    ['F', `${ALL}def pose():\n    T.append(Tout())`],
  ],
  'a changed argument': [
    'def plus_grand(t):\n    return max(t)\nassert plus_grand([3, 1]) == 3',
    ['P?', 'def plus_grand(t):\n    t.sort()\n    return t[-1]'],
    ['P', 'def plus_grand(t):\n    return sorted(t)[-1]'],
  ],
  'a trace that an example shows': [
    'def f(n):\n    """\n    >>> f(1)\n    vu\n    2\n    """\n    print("vu")\n    return n + 1',
    ['F', 'def f(n):\n    return n + 1'],
  ],
  'a trace in a sort': [
    'def trie(t):\n    print(t)\n    t.sort()\ndef test_trie():\n    trie([2, 1])',
    ['P', 'def trie(t):\n    t.sort()'],
    ['F', 'def trie(t):\n    print(t)'],
  ],
  'a text that the statement may ask for': [
    'def f(n):\n    "Affiche n et le renvoie."\n    print(n)\n    return n\nprint(f(1))',
    ['P?', 'def f(n):\n    return n'],
  ],
  iterators: [
    'def textes(t):\n    return map(str, t)\nprint(list(textes([1, 2])))',
    ['P', 'def textes(t):\n    for x in t:\n        yield f"{x}"'],
    ['F', 'def textes(t):\n    return iter(t)'],
  ],
  'an iterator for a list': [
    'def envers(t):\n    return t[::-1]\nprint(envers([1, 2]))',
    ['F', 'def envers(t):\n    return reversed(t)'],
  ],
  'a default built from a given class': [
    `${POINT}def nul(p):\n    return p.x == 0\nassert nul(Point(0)) and not nul(Point(1))`,
    ['P', `${POINT}def nul(p, o=Point(0)):\n    return type(p) is type(o) and p.x == o.x`],
  ],
  'floats that miss by rounding': [
    'def f(x):\n    return [x * 70 / 100]\nassert f(3) == [2.1]',
    ['F?', 'def f(x):\n    return [x * 0.7]'],
    ['F', 'def f(x):\n    return [x * 0.71]'],
    ['F', 'def f(x):\n    return (x * 70 / 100,)'],
  ],
  'a sum that should cancel out': [
    'def f(x):\n    return x * 0.3 - 0.3\nprint(f(1), f(5))',
    ['F?', 'def f(x):\n    return x * 0.1 + x * 0.2 - 0.3'],
  ],
  'a seeded draw': [
    lines(
      'import random\ndef de():\n    return random.randint(1, 600)',
      'random.seed(1)\nassert de() == 138',
      'for _ in range(50):\n    assert 1 <= de() <= 600',
    ),
    ['P', 'import random\ndef de():\n    return random.randrange(600) + 1'],
    ['F?', 'import random\ndef de():\n    return int(random.random() * 600) + 1'],
    ['F', 'import random\ndef de():\n    return -random.randrange(600)'],
    ['F', 'def de():\n    return 1'],
  ],
};

test.each(Object.entries(MARKED))('%s', async (_, [solution, ...copies]) => {
  const sources = copies.map(([, source]) => source);
  const reports = await mark(await load(solution), sources);
  expect(reports.map(letters)).toEqual(copies.map(([verdict]) => verdict));
});

test('a constant built from a class of a given module', async () => {
  const solution = 'from feu import Feu\ndef f(x):\n    return 3 * (x is Feu.VERT)\n';
  const exercise = await load(`${solution}assert f(Feu.VERT) == 3`, { files: { 'feu.py': FEU } });
  const copy = 'from feu import Feu\nD = {Feu.VERT: 3}\ndef f(x):\n    return D.get(x, 0)';
  expect((await mark(exercise, [copy])).map(letters)).toEqual(['P']);
});

test.each([
  ['numpy', 'import numpy as np\ndef f(t):\n    return np.mean(t)\nassert f([1, 3]) == 2'],
  ['PIL', 'import PIL\ndef f(n):\n    r, v = PIL.open(n).size\n    return r\nprint(f("a"))'],
  ['matplotlib', 'from matplotlib.pyplot import plot\ndef f(t):\n    plot(t)\nf([1])'],
  ['pygame', 'import pygame\ndef f(e):\n    e.fill(0)\ndef test_f():\n    f(pygame.Surface())'],
])('a task that needs %s is marked by hand', async (library, source) => {
  const exercise = await load(DOUBLE + source);
  expect(exercise.tasks.map(({ byHand }) => byHand)).toEqual([undefined, true]);
  const [copy] = await mark(exercise, ['def double(x):\n    return x + x']);
  expect(copy).toMatchObject({ mark: null, tasks: [{ id: 'double', points: 10 }] });
  const checks = await checkExercise(exercise);
  expect(checks.flatMap(({ problems }) => problems)).toEqual([]);
  expect(checks[1].notes.join()).toContain(library);
});

test.each([
  ['ignoredTest', 'def test_double(n):\n    assert double(n) == n + n'],
  ['ignoredTest', 'async def test_double():\n    assert double(1) == 2'],
  ['ignoredTest', 'class TestA:\n    def __init__(self): pass\n    def test_a(self): pass'],
  ['doctest', 'def f(x):\n    """\n    >>>f(1)\n    1\n    """\n    return x'],
  ['ownFailure', 'assert doubel(3) == 6'],
])('a check that does not run stops the marking: %s', async (kind, source) => {
  const exercise = await load(DOUBLE + source);
  await expect(mark(exercise, [DOUBLE])).rejects.toMatchObject({ details: { kind } });
});

test.each([
  ['exactFloat', 'floats that miss by rounding'],
  ['seeded', 'a seeded draw'],
  ['trace', 'a trace in a sort'],
  ['skippedTest', 'skipped tests'],
])('warns of %s', async (kind, name) => {
  const { warnings } = await understandPython({ main: 'c.py', files: { 'c.py': MARKED[name][0] } });
  expect(warnings.map((warning) => warning.kind)).toContain(kind);
});
