import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { letters, mark } from '../../../fixtures/python';
import {
  checkExercise,
  grade,
  handoutFiles,
  loadPythonExercise,
  publicPart,
  pythonExercise,
  readPythonSource,
} from '../..';

async function load(texts, roles = {}, main = Object.keys(texts)[0]) {
  const files = Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  return loadPythonExercise(await readPythonSource(main, files, roles));
}

const pair = (subject, solution) =>
  load({ 'corrige.py': solution, 'sujet.py': subject }, { subject: 'sujet.py' });
const tasksOf = ({ tasks }) => tasks.map(({ id, byHand }) => (byHand ? `${id} by hand` : id));
const verdicts = async (exercise, ...copies) => (await mark(exercise, copies)).map(letters);
const handedOut = async (exercise) =>
  [...(await handoutFiles(exercise)).values(), JSON.stringify(publicPart(exercise))].join('\n');
const cell = (source, nbgrader, type = 'code') => ({
  cell_type: type,
  source,
  metadata: { nbgrader },
});
const notebook = (...cells) => JSON.stringify({ cells });
const DOUBLE = 'def f(x):\n    return 2 * x\n';

test('a variable to fill in is a task if a check reads it, and else marked by hand', async () => {
  const subject = 'carres = [... for n in ...]\nnom = ...\nassert carres[2] == 4\n';
  const solution = 'carres = [n ** 2 for n in range(9)]\nnom = "Zoé"\nassert len(carres) == 9\n';
  const exercise = await pair(subject, solution);
  expect(tasksOf(exercise)).toEqual(['carres', 'nom by hand']);
  expect(await handedOut(exercise)).not.toMatch(/n \*\* 2|Zoé/);
  const copies = [solution, 'carres = [0, 1, 4]', subject, 'carres = [0]'];
  expect(await verdicts(exercise, ...copies)).toEqual(['P', 'F', 'M', 'F']);
  const open = pythonExercise(publicPart(exercise));
  expect(await verdicts(open, ...copies)).toEqual(['P', 'P', 'M', 'F']);
  expect((await checkExercise(exercise)).flatMap(({ problems }) => problems)).toEqual([]);
});

test.each([
  ['for i in ...:\n    print(...)', 'for i in range(3):\n    print(i)', ['programme by hand']],
  ['# À vous.', 'print("Bonjour")', ['programme by hand']],
  ['def f(x): ...\n...', `${DOUBLE}print(f(3))`, ['f', 'programme by hand']],
  ['...', `${DOUBLE}print(f(3))`, ['f']],
  ['>>> f(1)\n2\ndef f(x): ...', `${DOUBLE}print(f(3))`, ['f']],
  ['', DOUBLE, ['f by hand']],
])('no question disappears: %j', async (subject, solution, tasks) => {
  expect(tasksOf(await pair(subject, solution))).toEqual(tasks);
});

test('a simulation with no seed is marked by hand, beside what can be checked', async () => {
  const draw = 'import random\ndef de():\n    return random.randint(1, 6)\n';
  const exercise = await pair('def de(): ...', `${draw}${DOUBLE}print(de())\nprint(f(2))`);
  expect(tasksOf(exercise)).toEqual(['de by hand', 'f']);
  expect(await verdicts(exercise, DOUBLE)).toEqual(['P']);
});

test('a method whose blank only shows through another takes its checks', async () => {
  const sac = (add, size) => `class Sac:
    def __init__(self): self.t = []
    def vide(self): return not self.t
    def ajoute(self, x): self.t += [x] if self.vide() else ${add}
    def taille(self): return ${size}
s = Sac()
s.ajoute(1)
assert not s.vide()
s.ajoute(2)
assert s.taille() == 2
`;
  const exercise = await pair(sac('[]', '...'), sac('[x]', 'len(self.t)'));
  const marks = await verdicts(exercise, sac('[x]', 'len(self.t)'), sac('[]', 'len(self.t)'));
  expect(marks.map((mark) => mark[0])).toEqual(['P', 'F']);
});

test('a subject that is named as a solution is refused', async () => {
  const files = { 'tp.py': `${DOUBLE}print(f(2))`, 'tp_corrigé.py': DOUBLE.replace('2', '3') };
  await expect(load(files, { subject: 'tp_corrigé.py' })).rejects.toThrow(
    refusal('bad-exercise', { kind: 'swapped' }),
  );
});

test("nbgrader: the cells' points, its answers to mark by hand, and its hidden code", async () => {
  const region = (name, code) => `### BEGIN ${name}\n${code}\n### END ${name}`;
  const hidden = 'def modele(x): return x + x\nr = f(7)\nassert r == modele(7)';
  const spy = `vraie = f\ndel f\ntry:\n    g(1)\nexcept NameError:\n    pass
else:\n    raise AssertionError\nfinally:\n    f = vraie`;
  const exercise = await load({
    'tp.ipynb': notebook(
      cell(DOUBLE, { solution: true }),
      cell(region('HIDDEN TESTS', hidden), { grade: true, points: 3 }),
      cell('def g(x):\n    return f(f(x))', { solution: true }),
      cell('assert g(1) == 4', { grade: true, points: 1 }),
      cell(spy, { grade: true, points: 0.5 }),
      cell(region('SOLUTION', 'n = 6 * 7'), { solution: true }),
      cell('assert n % 21 == 0', { grade: true, points: 2 }),
      cell('Parce que.', { grade: true, solution: true, points: 4, grade_id: 'why' }, 'markdown'),
    ),
  });
  expect(tasksOf(exercise)).toEqual(['f', 'g', 'n', 'why by hand']);
  expect(exercise.tasks.map(({ points }) => points)).toEqual([3, 1.5, 2, 4]);
  expect(await handedOut(exercise)).not.toMatch(/modele|Parce|6 \* 7/);
  const copies = ['f(2 * x)\nn = 21', '4 * x\nn = 1'].map(
    (end) => `${DOUBLE}def g(x): return ${end}`,
  );
  expect(await verdicts(exercise, ...copies)).toEqual(['PPP', 'PFF']);
});

test('a cell that is written then run, and a test that she calls with an argument', async () => {
  const tests = `import unittest
class T(unittest.TestCase):
    def test_all(self, function):
        self.assertEqual(function(3), 6)
T().test_all(f)`;
  const cells = [`%%writefile a.py\n${DOUBLE}`, '%run a.py', tests].map((source) => cell(source));
  const exercise = await load({ 'tp.ipynb': notebook(...cells) });
  expect(await verdicts(exercise, DOUBLE, DOUBLE.replace('2', '3'))).toEqual(['P', 'F']);
});

test('conftest.py serves the tests, and the cases of parametrize can be made public', async () => {
  const files = {
    'calc.py': DOUBLE,
    'conftest.py': 'import pytest\n@pytest.fixture\ndef dix():\n    return 10',
    'test_calc.py': `import pytest
from calc import f
@pytest.mark.parametrize("x, y", [(0, 0), (2, 4), (1, 2)])
def test_f(x, y):
    assert f(x) == y
def test_dix(dix):
    assert f(dix) == 20`,
  };
  const exercise = await load(files, { examples: 2 });
  expect(exercise.tasks[0].example).toBe('>>> f(0)\n0\n>>> f(2)\n4');
  expect(await verdicts(exercise, DOUBLE, DOUBLE.replace('x\n', 'x % 9\n'))).toEqual(['P', 'F']);
});

test('the functions to write may be in a module that the subject imports', async () => {
  const main = 'from outils import f\nassert f(2) == 4\n';
  const blank = 'def f(x):\n    ...\n';
  const files = { 'tp_corr.py': main, 'tp.py': main, 'outils.py': blank, 'outils_corr.py': DOUBLE };
  const exercise = await load(files);
  expect([tasksOf(exercise), exercise.attached]).toEqual([['f'], { 'outils.py': btoa(blank) }]);
  expect(await handedOut(exercise)).not.toContain('2 * x');
  const copies = [DOUBLE, blank, DOUBLE.replace('2', '3')].map((text, rank) => ({
    name: `${rank}`,
    files: { 'tp.py': main, 'outils.py': text },
  }));
  expect((await grade(exercise, copies, { jobs: 1 })).copies.map(letters)).toEqual(['P', 'M', 'F']);
  expect((await checkExercise(exercise)).flatMap(({ problems }) => problems)).toEqual([]);
});

test('a file that is named after a library still imports the library', async () => {
  const source = `import numpy as np\n${DOUBLE}def g(t): return np.mean(t)\nassert f(1) == 2\nassert g([1])`;
  const exercise = await load({ 'numpy.py': source });
  expect(tasksOf(exercise)).toEqual(['f', 'g by hand']);
  expect(await verdicts(exercise, DOUBLE)).toEqual(['P']);
});

test('an __eq__ that only the solution gives to a given class is no question', async () => {
  const point = 'class P:\n    def __init__(self, x): self.x = x\n';
  const right = 'def f(x): return P(2 * x)\n';
  const solution = `${point}    def __eq__(self, o): return self.x == o.x\n${right}assert f(1) == P(2)`;
  const exercise = await pair(`${point}def f(x): ...`, solution);
  expect(await verdicts(exercise, point + right, point + right.replace('2', '3'))).toEqual([
    'P',
    'F',
  ]);
});

test('no example shows how the solution fills a variable in', async () => {
  const files = { 'a.py': 'n = 6 * 7\nassert n > 40', 'b.py': 'n = ...' };
  const exercise = await load(files, { subject: 'b.py', examples: 1 });
  expect(exercise.tasks[0].example).toBe('>>> assert n > 40');
});

test('a variable set to None is a blank, however it is spaced', async () => {
  const exercise = await pair('a=None\nb: int = None\nassert a and b', 'a = 1\nb = 2');
  expect(tasksOf(exercise)).toEqual(['a', 'b']);
});

test('what the subject calls or a given class lacks is a question, checked or not', async () => {
  const [box, given] = ['class B:\n    def un(self): return 1\n', 'def g(x): return h(x)\n'];
  const end = `${given}assert f(B().un()) == 2\nassert callable(g)`;
  const solution = `${box}    def deux(self): return 2\n${DOUBLE}def h(x): return -x\n${end}`;
  const exercise = await pair(`${box}def f(x): ...\n${end}`, solution);
  expect(tasksOf(exercise).sort()).toEqual(['B.deux by hand', 'f', 'h by hand']);
});

test('a method that checks only reach through others takes them', async () => {
  const date = (day, month, start = 'self.lit_jour(); self.lit_mois()') => `class D:
    def __init__(self, t): self.t = t; ${start}
    def lit_jour(self): self.j = ${day}
    def lit_mois(self): self.m = ${month}
    def jour(self): return self.j
    def mois(self): return self.m
`;
  const [day, month] = ['int(self.t[:2])', 'int(self.t[2:])'];
  const checks = 'd = D("1407")\nassert d.jour() == 14\nassert d.mois() == 7';
  const exercise = await pair(date('...', '...'), date(day, month) + checks);
  expect(tasksOf(exercise)).toEqual(['D.lit_jour', 'D.lit_mois']);
  const copies = [date(day, month), date(day, '0'), date('0', month), date('0', '0')];
  expect(await verdicts(exercise, ...copies)).toEqual(['PP', 'PF', 'FP', 'FF?']);
  const bypass = date('0', month, 'self.j = 14; self.lit_mois()');
  const [right, other] = await mark(exercise, [copies[0], bypass]);
  expect(right.review).toBeFalsy();
  expect(other.review || letters(other)[0] === 'F').toBeTruthy();
});

test('a failing check of given code is not blamed on an earlier call', async () => {
  const given = 'def g(x): return x\n';
  const solution = `${given}${DOUBLE}assert f(21) == 42\nassert g(1) == 2`;
  const problems = (await checkExercise(await pair(`${given}def f(x): ...`, solution))).flatMap(
    (check) => check.problems,
  );
  expect(problems.join()).toContain('g(1)');
  expect(problems.join()).not.toContain('f(21)');
});

test('an empty value before a blank is a variable to compute', async () => {
  const subject = 't = [3, 4]\ntotal = 0\n...\nassert total == 7';
  const solution = 'total = sum(t)';
  const exercise = await pair(subject, solution);
  expect(tasksOf(exercise)).toEqual(['total']);
  expect(await verdicts(exercise, 'total = 3 + 4', subject)).toEqual(['P', 'F']);
});

test('a function to complete that the solution forgets is marked by hand', async () => {
  const exercise = await pair('def f(x): ...\ndef g(x): ...', `${DOUBLE}assert f(1) == 2`);
  expect(tasksOf(exercise)).toEqual(['f', 'g by hand']);
});

test('a given method may be named __dict__', async () => {
  const kind = (body) => `class A:\n    def __dict__(self): return 1\n    def f(self): ${body}\n`;
  const right = kind('return self.__dict__() + 1');
  const exercise = await pair(kind('...'), `${right}assert A().f() == 2`);
  expect(await verdicts(exercise, right, kind('return 3'))).toEqual(['P', 'F']);
});

test("a check that feeds sys.stdin and captures the screen sees input's prompt", async () => {
  const ask = (prompt) => `def nom():\n    return input("${prompt}")\n`;
  const check = `import io
def test_nom(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("Ada"))
    assert nom() == "Ada"
    assert capsys.readouterr().out == "Nom ? "`;
  const exercise = await load({ 'tp.py': ask('Nom ? ') + check });
  expect(await verdicts(exercise, ask('Nom ? '), ask(''))).toEqual(['P', 'F']);
});

test.each(['assert tri([2, 1]) == [1, 2]', 'print(tri([2, 1]))'])(
  'a function that checks only reach through another takes them: %s',
  async (check) => {
    const sort = (swap, step) => `def echange(t): ${swap}
def tri(t):
    if t[0] > t[1]: ${step}
    return t
`;
    const [swap, step] = ['t.reverse()', 'echange(t)'];
    const exercise = await pair(sort('...', '...'), sort(swap, step) + check);
    expect(tasksOf(exercise)).toEqual(['echange', 'tri']);
    const copies = [sort(swap, step), sort('t.pop()', step), sort(swap, '...')];
    expect(await verdicts(exercise, ...copies)).toEqual(['PP', 'FP', 'PF']);
    const [both, bypass] = await mark(exercise, [sort('t.pop()', '...'), sort('t.pop()', swap)]);
    expect([both.mark, bypass.review]).toEqual([0, true]);
  },
);

test('a second solution is no task where the checks have a place of their own', async () => {
  const other = 'def autre(x): return x + x\n';
  const sections = (code) => ({
    'exo.py': Object.entries({ code, corr: DOUBLE + other, secrets: 'assert f(2) == 4' })
      .map(([name, text]) => `# --- PYODIDE:${name} --- #\n${text}\n`)
      .join(''),
  });
  const exercise = await load(sections('def f(x): ...'));
  expect(tasksOf(exercise)).toEqual(['f']);
  expect((await checkExercise(exercise)).flatMap(({ notes }) => notes).join()).toContain('autre');
  expect(tasksOf(await load(sections('def f(x): ...\n# Puis autre(x).')))).toContain(
    'autre by hand',
  );
});

test('a bug that the checks miss stays a question', async () => {
  const subject = 'def g(x): return x + 3\ndef f(x): ...';
  const solution = 'def g(x): return 2 * x\ndef f(x): return g(x) + 1\nassert f(3) == 7\n';
  expect(tasksOf(await pair(subject, solution))).toEqual(['g by hand', 'f']);
});

test('constants whose values the pupil chooses are no tasks', async () => {
  const turn = 'def demi_tour(d): return SUD if d == NORD else NORD\n';
  const subject = 'NORD = None\nSUD = None\ndef demi_tour(d): ...\nassert demi_tour(NORD) == SUD';
  const exercise = await pair(subject, `NORD, SUD = 0, 1\n${turn}`);
  expect(tasksOf(exercise)).toEqual(['demi_tour']);
  const copies = ['-d', 'd'].map((end) => `NORD, SUD = 5, -5\ndef demi_tour(d): return ${end}`);
  expect(await verdicts(exercise, ...copies)).toEqual(['P', 'F']);
  expect(await verdicts(pythonExercise(publicPart(exercise)), ...copies)).toEqual(['P', 'F']);
  const pinned = await pair(`${subject}\nassert SUD == 1`, `NORD, SUD = 0, 1\n${turn}`);
  expect(tasksOf(pinned).sort()).toEqual(['SUD', 'demi_tour']);
});

test('a subject that passes everything as a whole earns nothing', async () => {
  const pack = (box, key) => `def cree(x): return ${box}\ndef lit(b): return b[${key}]\n`;
  const check = 'assert lit(cree(3)) == 3';
  const exercise = await pair(pack('[x]', '0'), pack('{"x": x}', '"x"') + check);
  expect(tasksOf(exercise)).toEqual(['cree by hand', 'lit by hand']);
});

test('what only the asserts of exo_corr.py call is no task', async () => {
  const exercise = await load({
    'exo.py': 'def f(x): ...',
    'exo_corr.py': `${DOUBLE}def lent(x): return x + x\nassert lent(3) == 6`,
    'exo_test.py': 'assert f(2) == 4',
  });
  expect(tasksOf(exercise)).toEqual(['f']);
  expect(await verdicts(exercise, DOUBLE)).toEqual(['P']);
});

test('a function that the solution leaves empty too is marked by hand', async () => {
  const empty = 'def g(x): pass\n';
  const exercise = await pair(`${empty}def f(x): pass`, `${empty}${DOUBLE}assert f(1) == 2`);
  expect(tasksOf(exercise)).toEqual(['g by hand', 'f']);
  await expect(pair(empty, empty)).rejects.toThrow(refusal('bad-exercise', { kind: 'noTask' }));
});

test('a check may await a RecursionError just past the limit', async () => {
  const deep = 'def f(n): return n and 1 + f(n - 1)\n';
  const check = `import pytest, sys
def test_f():
    assert f(3) == 3
    with pytest.raises(RecursionError):
        f(sys.getrecursionlimit() + 10)`;
  const exercise = await load({ 'tp.py': deep + check });
  expect(await verdicts(exercise, deep, 'def f(n): return n')).toEqual(['P', 'F']);
});
