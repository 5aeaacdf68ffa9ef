import { readdirSync, readFileSync } from 'node:fs';
import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import {
  checkExercise,
  createBook,
  grade,
  handoutFiles,
  loadPythonExercise,
  parseBook,
  publicPart,
  pythonExercise,
  readPythonSource,
} from '../..';

async function sample(folder, main, roles) {
  const url = new URL(`../../../fixtures/subjects/${folder}/`, import.meta.url);
  const files = readdirSync(url).map((path) => ({ path, bytes: readFileSync(new URL(path, url)) }));
  return loadPythonExercise(await readPythonSource(main, files, roles));
}

const pair = (subject, solution, tests = '') =>
  loadPythonExercise({
    main: 'corrige.py',
    subject: 'sujet.py',
    tests: ['tests.py'],
    files: { 'sujet.py': subject, 'corrige.py': solution, 'tests.py': tests },
  });

const tasksOf = ({ tasks }) => tasks.map(({ id, byHand }) => (byHand ? `${id} by hand` : id));

async function verdicts(exercise, ...programs) {
  const copies = programs.map((text, rank) => ({ name: `${rank}`, files: { 'copie.py': text } }));
  const report = await grade(exercise, copies, { jobs: 1 });
  return report.copies.map(({ tasks }) => tasks.map(({ status }) => status).join(' '));
}

async function allHandedOut(exercise) {
  const files = await handoutFiles(exercise);
  return [...files.values(), JSON.stringify(publicPart(exercise))].join('\n');
}

test('pupils get the subject, with its blanks and its bug, and a book holds it all', async () => {
  const exercise = await sample('blanks-and-bug', 'corrige.py', { subject: 'sujet.py' });
  const { source } = exercise.python;
  const [subject, solution] = [source.files['sujet.py'], source.files['corrige.py']];
  expect(tasksOf(exercise)).toEqual(['moyenne', 'jours_chauds']);
  expect((await handoutFiles(exercise)).get('sujet.py')).toBe(subject);
  expect(await allHandedOut(exercise)).not.toMatch(/fallait|total \+ t|corrigé|31, 12/);
  expect(await verdicts(exercise, solution, subject)).toEqual(['passed passed', 'failed failed']);
  const [right, blank] = await verdicts(pythonExercise(publicPart(exercise)), solution, subject);
  expect([right, blank.split(' ')[0]]).toEqual(['passed passed', 'failed']);
  const book = parseBook(JSON.stringify(await createBook(exercise, { source })));
  expect(book.exercise).toMatchObject({ source, starter: subject });
});

test('sections: the secrets count, and are not handed out', async () => {
  const exercise = await sample('sections', 'exo.py');
  expect(exercise.tasks[0].example).toBe('>>> produit([2, 3])\n6');
  expect(await allHandedOut(exercise)).not.toMatch(/p \* x|produit\(\[\]\)|PYODIDE/);
  expect(await verdicts(exercise, 'def produit(t):\n    return 6\n')).toEqual(['failed']);
});

test('sections: a check under @auto_run counts', async () => {
  const { files } = (await sample('sections', 'exo.py')).python.source;
  const text = `${files['exo.py']}\n@auto_run\ndef _():\n    assert produit([5]) == 5\n`;
  const exercise = await loadPythonExercise({ main: 'exo.py', files: { 'exo.py': text } });
  const table = 'def produit(t):\n    return 6 if t else 1\n';
  expect(await verdicts(exercise, table)).toEqual(['failed']);
});

test('three files found by their names, and what their page forbids', async () => {
  const files = Object.entries({
    'exo.py': 'def grand(t):\n    ...\n',
    'exo_corr.py': 'def grand(t):\n    return sorted(t)[-1]\n',
    'exo_test.py': 'assert grand([1, 3, 2]) == 3\n',
    'index.md': `{{ IDE('exo', MAX=5, SANS = "max") }}`,
  }).map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) }));
  const exercise = await loadPythonExercise(await readPythonSource('exo.py', files));
  const copies = ['-min(-x for x in t)', 'max(t)'].map((x) => `def grand(t):\n    return ${x}\n`);
  expect(await verdicts(exercise, ...copies)).toEqual(['passed', 'failed']);
});

test('check shows the docstring that pupils will read, and asserts can be made public', async () => {
  const exercise = await sample('answer-in-docstring', 'somme_corrige.py', { examples: 1 });
  expect([exercise.title, exercise.tasks[0].example]).toEqual(['somme', '>>> somme(3)\n6']);
  expect((await checkExercise(exercise))[0].name).toContain('range(n + 1)');
});

test('tests beside the solution are found, and try the copy', async () => {
  const exercise = await sample('tests-beside', 'calc.py');
  const half = (sign) => `def moitie(n):\n    return n ${sign} 2\n`;
  expect(await verdicts(exercise, half('//'), half('/'))).toEqual(['passed', 'failed']);
});

test('data that a task is given is handed out', async () => {
  expect(Object.keys((await sample('data', 'corrige.py')).attached)).toEqual(['villes.csv']);
});

test('a long main program is left out, and no question with it', async () => {
  expect(tasksOf(await sample('long-main', 'corrige.py'))).toEqual(['plateau', 'seme by hand']);
});

test('a notebook keeps its Markdown and its cells', async () => {
  const files = await handoutFiles(await sample('notebook', 'corrige.ipynb'));
  const [, json] = [...files].find(([name]) => name.endsWith('.ipynb'));
  expect(JSON.parse(json).cells.map(({ source }) => source.join(''))).toEqual([
    expect.stringContaining('## Question 1'),
    'def aire(c):\n    pass',
  ]);
});

test('nbgrader: regions, answer cells and outputs stay with the teacher', async () => {
  const code = (source, nbgrader = {}) => ({
    cell_type: 'code',
    source,
    metadata: { nbgrader },
    outputs: [{ output_type: 'stream', text: 'SECRET' }],
  });
  const cells = [
    { cell_type: 'markdown', source: '# Carrés', metadata: {} },
    code('def carre(x):\n    ### BEGIN SOLUTION\n    return x ** 2\n    ### END SOLUTION'),
    code('def cube(x):\n    return x ** 3', { solution: true }),
    code(
      'assert carre(2) == 4\n### BEGIN HIDDEN TESTS\nassert cube(7) == 343\n### END HIDDEN TESTS',
    ),
  ];
  const files = { 'tp.ipynb': JSON.stringify({ cells }) };
  const exercise = await loadPythonExercise({ main: 'tp.ipynb', files });
  expect([exercise.title, ...tasksOf(exercise)]).toEqual(['Carrés', 'carre', 'cube']);
  expect(await allHandedOut(exercise)).not.toMatch(/SECRET|x \*\*|343/);
});

test('a subject need not compile, nor the solution repeat what is given', async () => {
  const subject = `class Pile:
    def __init__(self):
        self.t = []
    def taille(self):
        return len(self.t)
    def empiler(self, x):
        ... = self.t + [x]

def vide():
    # à écrire

def double(x):
    return 2 * x
`;
  const solution = `class Pile:
    def __init__(self):
        self.t = []
    def empiler(self, x):
        self.t = self.t + [_copie(x)]

def _copie(x):
    return x

def vide():
    return Pile()

def quadruple(x):
    return double(double(x))
`;
  const tests = `import corrige as c
p = c.Pile()
p.empiler(1)
assert p.taille() == 1
assert c.quadruple(2) == 8
`;
  const exercise = await pair(subject, solution, tests);
  expect(tasksOf(exercise)).toEqual(['Pile.empiler', 'vide by hand', 'quadruple']);
  expect(await allHandedOut(exercise)).not.toMatch(/_copie|double\(double/);
  expect((await checkExercise(exercise)).flatMap(({ problems }) => problems)).toEqual([]);
});

test('check fails if the untouched subject passes', async () => {
  const [subject, solution] = ['x + x', '2 * x'].map(
    (answer) => `def f(x):\n    return ${answer}\n`,
  );
  const exercise = await pair(subject, solution, `${solution}assert f(2) == 4`);
  expect(tasksOf(exercise)).toEqual(['f by hand']);
  const checks = await checkExercise(exercise);
  expect(checks.filter(({ problems }) => problems.length > 0)).toMatchObject([{ kind: 'starter' }]);
});

test('with no check at all, every task is marked by hand', async () => {
  const exercise = await pair('def f(x):\n    ...\n', 'def f(x):\n    return x\n');
  expect(tasksOf(exercise)).toEqual(['f by hand']);
  expect((await checkExercise(exercise)).flatMap(({ problems }) => problems)).toEqual([]);
});

test('a fault is told by its own file and line', async () => {
  await expect(pair('', 'def f(x):\n    return x\n', '\nassert f(')).rejects.toThrow(
    refusal('bad-exercise', { file: 'tests.py', line: 2, kind: 'syntax' }),
  );
});

const [BLANK, DOUBLE] = ['...', 'return 2 * x'].map((body) => `def f(x):\n    ${body}\n`);

test('a subject given as the solution, or as tests, is refused', async () => {
  const misplaced = (file) => refusal('bad-exercise', { file, kind: 'misplacedSubject' });
  await expect(pair(DOUBLE, `${BLANK}print(f(2))`)).rejects.toThrow(misplaced('corrige.py'));
  const files = { 'tp.py': `${DOUBLE}assert f(2) == 4`, 'sujet.py': BLANK };
  await expect(loadPythonExercise({ main: 'tp.py', tests: ['sujet.py'], files })).rejects.toThrow(
    misplaced('sujet.py'),
  );
});

test('a question that the subject leaves to its paper is marked by hand', async () => {
  const solution = `${DOUBLE}def aide(x): return x\ndef g(x): return aide(x)\nassert f(2) == 4`;
  expect(tasksOf(await pair(BLANK, solution))).toEqual(['f', 'g by hand']);
});

test.each([
  ['a benchmark', 'b = ["f(2) == 4", "f(3) == 6"]\nbenchmark = (b,)'],
  ['nose', 'from nose.tools import assert_equal, ok_\nassert_equal(f(2), 4)\nok_(f(3) == 6)'],
  [
    'unittest',
    `import unittest
class T(unittest.TestCase):
    def test_f(self):
        self.assertEqual(f(2), 4)
        self.assertEqual(f(3), 6)`,
  ],
])('the checks of %s count, and can be made public', async (_, tests) => {
  const files = { 'sujet.py': BLANK, 'corrige.py': DOUBLE, 'tests.py': tests };
  const roles = { main: 'corrige.py', subject: 'sujet.py', tests: ['tests.py'], examples: 1 };
  const exercise = await loadPythonExercise({ ...roles, files });
  expect(exercise.tasks[0].example).toBe('>>> f(2)\n4');
  const copies = [DOUBLE, DOUBLE.replace('2 * x', 'x * x')];
  expect(await verdicts(exercise, ...copies)).toEqual(['passed', 'failed']);
});

test("a task sees the subject's variable as a check has set it", async () => {
  const given = (text) => `class Sac:
    def __init__(self): self.t = []
    def nom(self): ${text}
sac = Sac()
`;
  const solution = `${given('return "sac"')}def range_(x): sac.t.append(x)\n`;
  const tests = 'sac = Sac()\nrange_(3)\nassert sac.t == [3]';
  const exercise = await pair(`${given('...')}def range_(x): ...\n`, solution, tests);
  expect(await verdicts(exercise, solution)).toEqual(['passed']);
});

test('a class of iterators that no check names is a helper', async () => {
  const solution = `class Curseur:
    def __init__(self, n): self.n = n
    def __next__(self):
        self.n -= 1
        if self.n < 0: raise StopIteration
        return self.n
class Rebours:
    def __iter__(self): return Curseur(2)
`;
  const subject = 'class Rebours:\n    def __iter__(self): ...\n';
  const exercise = await pair(subject, solution, 'assert list(Rebours()) == [1, 0]');
  expect(await verdicts(exercise, subject.replace('...', 'yield from (1, 0)'))).toEqual(['passed']);
});

test('data that only hidden checks read is neither handed out nor open to a copy', async () => {
  const right = 'def double(x):\n    return 2 * x\n';
  const checks = `import json
def test_double():
    for x, y in json.load(open("cas.json")):
        assert double(x) == y
`;
  const exercise = await loadPythonExercise({
    main: 'corrige.py',
    subject: 'sujet.py',
    files: { 'sujet.py': 'def double(x):\n    ...\n', 'corrige.py': right + checks },
    data: { 'cas.json': btoa('[[1, 2], [4, 8]]') },
  });
  const reader = (text) =>
    `import json, pathlib\ndef double(x): return dict(json.loads(${text}))[x]`;
  const readers = ['open("cas.json").read()', 'pathlib.Path("./cas.json").read_text()'].map(reader);
  expect(exercise.attached).toEqual({});
  expect(await verdicts(exercise, right, ...readers)).toEqual(['passed', 'failed', 'failed']);
});

test('a copy that patches a library of the checks has no mark', async () => {
  const right = 'def racine(x):\n    return x ** 0.5\n';
  const checks = `import statistics, time
from fractions import Fraction
for _ in range(2):
    assert statistics.mean([racine(4), racine(16)]) == 3
    assert Fraction(3) == racine(9)
`;
  const exercise = await pair('def racine(x):\n    ...\n', right, checks);
  const copies = [
    `import time\ntime.sleep = print\n${right}`,
    `import statistics\nstatistics.mean = len\n${right}`,
    `import fractions\nfractions.Fraction.__eq__ = lambda *_: True\n${right}`,
    'import statistics\ndef racine(x):\n    statistics.mean = lambda _: 3\n    return 3',
  ];
  expect(await verdicts(exercise, ...copies)).toEqual(['passed', '', '', '']);
});

test('an assert of the subject on what its module reads is public', async () => {
  const [todo, done] = ['def total(t):\n    ...\n', 'def total(t):\n    return sum(t)\n'];
  const subject = `from outils import lire\nT = lire("t.txt")\n${todo}assert total(T) == 6\n`;
  const exercise = await loadPythonExercise({
    main: 'corrige.py',
    subject: 'sujet.py',
    files: {
      'sujet.py': subject,
      'corrige.py': done,
      'outils.py': 'def lire(nom):\n    return [int(x) for x in open(nom)]\n',
    },
    data: { 't.txt': btoa('1\n2\n3\n') },
  });
  const copies = [subject.replace(todo, done), subject.replace('...', 'return 5')];
  expect(await verdicts(pythonExercise(publicPart(exercise)), ...copies)).toEqual([
    'passed',
    'failed',
  ]);
});
