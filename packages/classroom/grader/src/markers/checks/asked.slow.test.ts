// What tells that something is asked, beyond a function that differs.
import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { but, letters, mark, py } from '../../../fixtures/python';
import { checkExercise, handoutFiles, loadPythonExercise, publicPart, pythonExercise } from '../..';

const load = (solution, { subject, tests, modules }) =>
  loadPythonExercise({
    main: 'corrige.py',
    files: {
      'corrige.py': solution,
      'sujet.py': subject ?? '',
      'tests.py': tests ?? '',
      ...modules,
    },
    ...(subject !== undefined && { subject: 'sujet.py' }),
    tests: tests ? ['tests.py'] : [],
  });
const tasksOf = ({ tasks }) => tasks.map(({ id, byHand }) => (byHand ? `${id} by hand` : id));
const verdicts = async (exercise, ...copies) => (await mark(exercise, copies)).map(letters);
const DOUBLE = 'def double(x):\n    return 2 * x\n';

test('a class with no method to try is the pupil’s to write, if the subject lacks it', async () => {
  const subject = py`
class Forme:
    cotes = 0
    def angles(self):
        return 180 * (self.cotes - 2)

def forme(cotes):
    ...
`;
  const added = py`
class Triangle(Forme):
    cotes = 3

class Inconnue(Exception):
    pass

class P:
    def __init__(self, x):
        self.x = x
`;
  const body = 'if cotes != 3:\n        raise Inconnue\n    return Triangle()';
  const solution = but(subject, '...', body) + added;
  const tests = py`
import pytest

def test_triangle():
    assert Triangle().angles() == 180

def test_p():
    assert P(1).x == 1

def test_forme():
    assert forme(3).angles() == 180
    with pytest.raises(Inconnue):
        forme(9)
`;
  const exercise = await load(solution, { subject, tests });
  expect(tasksOf(exercise).sort()).toEqual(['Inconnue', 'P', 'Triangle', 'forme']);
  const copies = [solution, subject, but(solution, 'cotes = 3', 'cotes = 4')];
  const [right, untouched, wrong] = await mark(exercise, copies);
  expect([letters(right), letters(untouched).slice(0, 4)]).toEqual(['PPPP', 'MMMM']);
  expect(wrong.tasks.find(({ id }) => id === 'Triangle').status).toBe('failed');
  expect((await checkExercise(exercise)).flatMap(({ problems }) => problems)).toEqual([]);

  const shown = await load(solution, { subject: `${subject}\n${tests}` });
  const handed = [...(await handoutFiles(shown)).values(), JSON.stringify(publicPart(shown))];
  expect(handed.join()).not.toMatch(/cotes = 3|\(Exception\)/);
  const [own] = await mark(pythonExercise(publicPart(shown)), [solution]);
  expect(letters(own)).toBe('PPPP');
});

test.each([
  ['# Écrire bin2dec et lire.', ['bin2dec', 'lire']],
  ['# Écrire lire.', ['lire']],
])('a helper that the subject names is a question: %s', async (subject, tasks) => {
  const solution = py`
def chiffre(c):
    return int(c)

def bin2dec(bits):
    return sum(chiffre(c) * 2 ** i for i, c in enumerate(bits[::-1]))

def lire(mots):
    return [bin2dec(mot) for mot in mots]

assert lire(["10", "111"]) == [2, 7]
`;
  const exercise = await load(solution, { subject: `${subject}\n# Un chiffre vaut 0 ou 1.\n` });
  expect(tasksOf(exercise).sort()).toEqual(tasks);
});

test.each([
  'import eleve\nassert eleve.double(2) == 4',
  'import eleve as e\ndef test_double():\n    assert e.double(2) == 4',
  'from eleve import double as f\nassert f(2) == 4',
  'def test_loads():\n    import corrige\ndef test_it():\n    assert double(2) == 4',
  'import corrige\ndef test_it():\n    assert getattr(corrige, "double")(2) == 4',
  'from importlib import *\nm = reload(import_module("tp3.corrige"))\nassert m.double(2) == 4',
  'from tp3.exos import corrige\nassert corrige.double(2) == 4',
])('tests may import the solution under the name of a pupil’s file: %j', async (tests) => {
  const exercise = await load(DOUBLE, { tests });
  expect(await verdicts(exercise, DOUBLE, but(DOUBLE, '2 *', '3 *'))).toEqual(['P', 'F']);
});

test.each([
  ['absentModule', DOUBLE, 'import outils\nassert outils.double(outils.deux()) == 4'],
  ['unsupported', DOUBLE, 'import subprocess\nassert subprocess.getoutput("./a.py 2") == "4"'],
  [
    'unsupported',
    DOUBLE,
    'from importlib.util import *\nassert spec_from_file_location("a", "a.py")',
  ],
  ['onlyVariables', 'mot = "oui"\nfin = mot[-1]\n', 'from corrige import fin\nassert fin == "i"'],
])('tests that cannot be run are refused by their cause: %s', async (kind, solution, tests) => {
  const error = await load(solution, { tests }).catch((thrown) => thrown);
  expect(error).toEqual(refusal('bad-exercise', { kind }));
});

test('a test in a module reads that module’s variables', async () => {
  const outils = 'n = 2\ndef test_double():\n    assert double(n) == 4\n';
  const main = 'from outils import double\nn = 5\nprint(double(n))\n';
  const files = {
    'corrige.py': main,
    'sujet.py': main,
    'outils.py': 'def double(x): ...\n',
    'outils_corr.py': DOUBLE + outils,
  };
  const exercise = await loadPythonExercise({ main: 'corrige.py', subject: 'sujet.py', files });
  expect(await verdicts(exercise, DOUBLE, but(DOUBLE, '2 *', '3 *'))).toEqual(['P', 'F']);
});

test('a given module may import what pupils write', async () => {
  const modules = {
    'jeu.py': 'from sujet import *\ndef quadruple(x):\n    return double(double(x))\n',
  };
  const tests = 'from jeu import quadruple\nassert quadruple(1) == 4\n';
  const exercise = await load(DOUBLE, { subject: 'def double(x): ...', tests, modules });
  expect(await verdicts(exercise, DOUBLE, but(DOUBLE, '2 *', '3 *'))).toEqual(['P', 'F']);
});

test.each([
  'def test_salut(capsys):\n    import eleve\n    assert capsys.readouterr().out[0] == "B"',
  py`
import contextlib, io
with contextlib.redirect_stdout(io.StringIO()) as screen:
    import corrige
first = screen.getvalue().split()[0]
assert first == "Bonjour"
`,
])('a test that imports a script to see what it prints runs the pupil’s', async (tests) => {
  const exercise = await load('print("Bonjour")\n', { tests });
  expect(await verdicts(exercise, 'print("Bon" + "jour")', 'print("Salut")')).toEqual(['P', 'F']);
});

test('a variable to fill in that the subject also reads is one task', async () => {
  const exercise = await load('x = 5\nprint(x - 1)\n', {
    subject: 'print(x)\nx = ...\nprint(x - 1)',
  });
  expect(tasksOf(exercise)).toEqual(['x by hand']);
});

test('a method that the subject calls and lacks is a question', async () => {
  const subject = 'class A:\n    n = 1\n\ndef aire(a):\n    return a.cote() ** 2\n';
  const solution = but(subject, 'n = 1', 'n = 1\n    def cote(self):\n        return 3');
  expect(tasksOf(await load(solution, { subject }))).toEqual(['A.cote by hand']);
});

test('a class to write may descend from one that has only a constructor', async () => {
  const solution = py`
class Point:
    def __init__(self, x):
        self.x = x

class Pion(Point):
    def avance(self):
        return self.x + 1
`;
  const tests = 'assert Point(1).x == 1\nassert Pion(1).avance() == 2\n';
  const exercise = await load(solution, { subject: '# À vous.', tests });
  expect(tasksOf(exercise)).toEqual(['Point', 'Pion.avance']);
  expect(await verdicts(exercise, solution, but(solution, '+ 1', '+ 2'))).toEqual(['PP', 'PF']);
});

test('pupils get the data of a whole program, and not that of its checks', async () => {
  const program = 'print(open("mot.txt").read().upper())\n';
  const checks = py`
from nsi import run_program
attendu = open("attendu.txt").read()

def test_crie():
    assert attendu in run_program()
`;
  const data = { 'mot.txt': btoa('oui'), 'attendu.txt': btoa('OUI') };
  const files = { 'corrige.py': program, 'tests.py': checks };
  const exercise = await loadPythonExercise({
    main: 'corrige.py',
    tests: ['tests.py'],
    files,
    data,
  });
  expect(Object.keys(exercise.attached)).toEqual(['mot.txt']);
  expect(await verdicts(exercise, program)).toEqual(['P']);
});
