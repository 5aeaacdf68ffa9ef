import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { load, py } from '../../../fixtures/python';
import { checkExercise, pythonExercise, understandPython } from '../../index';

async function check(source) {
  const understood = await understandPython({
    main: 'corrige.py',
    files: { 'corrige.py': source },
  });
  const checks = await checkExercise(pythonExercise(understood), { locale: 'en', jobs: 1 });
  const all = (field) => checks.flatMap((one) => one[field]).join('\n');
  return { understood, problems: all('problems'), notes: all('notes') };
}

const kinds = (remarks) => remarks.map(({ kind, line }) => `${kind} ${line}`).sort();

test('it fails on a wrong check, and leaves out a comparison with chance', async () => {
  const { problems, understood } = await check(py`
import random
POINTS = {"faux": 1, "seule": 1, "de": 1}
def faux(x):
    return x
def seule(x):
    return x
def de():
    return random.randint(1, 6)
assert faux(1) == 2
def test_de():
    de()
`);
  expect(problems).toMatch(/line 9:[^]*faux\(1\)/);
  expect(kinds(understood.problems)).toEqual(['ownFailure 9']);
  expect(kinds(understood.warnings)).toEqual(expect.arrayContaining(['unchecked 5', 'chance 10']));
});

test('it warns of what is weak, and of each mutant that is let through', async () => {
  const { understood, problems, notes } = await check(py`
SEUIL = 18
def majeur(age):
    """
    >>> majeur(30)
    True
    """
    return age >= SEUIL
def sortir(t):
    return t.pop()
class Lampe:
    def allumer(self):
        self.vive = True
def inutile():
    """
    Personne ne l'appelle.
    """
def test_sortir():
    sortir([1, 2])
    sortir([5, 3])
def test_allumer():
    Lampe().allumer()
`);
  expect(problems).toBe('');
  expect(kinds(understood.warnings)).toEqual(
    expect.arrayContaining([
      'noHiddenCheck 2',
      'noExample 8',
      'returnsAndChanges 8',
      'unobserved 11',
    ]),
  );
  expect(notes).toMatch(/line 7: majeur .*"age > SEUIL"/);
  expect(notes).toMatch(/line 2: majeur .*"return True"/);
  expect(notes).not.toMatch(/sortir .*"(return |t\.)/);
  expect(understood.plan.given).toEqual(['SEUIL']);
  expect(understood.tasks.find(({ id }) => id === 'inutile').byHand).toBe(true);
});

test('it warns of a class that a task needs and pupils lack, and shows what a check raises', async () => {
  const { understood, problems } = await check(py`
class Boite:
    pass
def emballer(x):
    boite = Boite()
    boite.contenu = x
    return vars(boite)
assert emballer(1) == {"contenu": 1}
assert deballer(1) == 1
`);
  expect(kinds(understood.warnings)).toContain('withheld 3');
  expect(problems).toMatch(/line 8:[^]*NameError: name 'deballer'/);
});

test('it names a module that is not there, where the checks depend on it', async () => {
  const file = (answer) =>
    `from outils import DEUX\nimport dessins\ndef f(x):\n    return ${answer}\n`;
  const named = /line 1: .*outils/;
  expect((await check(`${file('DEUX')}assert f(1) == 2`)).problems).toMatch(named);
  const { notes } = await check(`${file('x or DEUX')}assert f(1) == 1`);
  expect(notes).toMatch(named);
  expect(notes).not.toContain('dessins');
});

test.each([
  ['def f():\n    return 1\nn = sum(1 for _ in iter(int, 1))\nassert f() == n', 'timeout', [3]],
  ['def f():\n    while True:\n        pass\nassert f()', 'timeout', [2, 3]],
  ['def f():\n    return [0] * 10**9\nassert f()', 'memory', [2]],
])('%j is no exercise', async (source, kind, lines) => {
  const line = expect.toBeOneOf(lines);
  await expect(load(source)).rejects.toThrow(refusal('bad-exercise', { kind, line }));
});

test('an example that only holds by luck is refused', async () => {
  const source = (face) =>
    `import random\ndef piece():\n    """\n    >>> piece()\n    ${face}\n    """\n    return random.randint(0, 1)`;
  for (const face of [0, 1]) expect((await check(source(face))).problems).toMatch(/piece\(\)/);
});
