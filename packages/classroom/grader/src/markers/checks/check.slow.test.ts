import { expect, test } from 'vitest';
import { load, py } from '../../../fixtures/python';
import { checkExercise } from '../../index';

async function check(source) {
  const checks = await checkExercise(await load(source), { locale: 'en', jobs: 1 });
  const all = (field) => checks.flatMap((one) => one[field]).join('\n');
  return { names: all('name'), problems: all('problems'), notes: all('notes') };
}

test('it fails on a wrong check, an unchecked task and a comparison with chance', async () => {
  const { problems } = await check(py`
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
  expect(problems).toMatch(
    /line 9: the solution fails its own check.\n {2}call: faux\(1\)\n {2}expected: 2\n {2}got: 1/,
  );
  expect(problems).toContain('line 5: no check calls seule');
  expect(problems).toContain('line 10: de draws at random');
});

test('it warns of what is weak, and of each mutant that is let through', async () => {
  const { names, problems, notes } = await check(py`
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
    >>>inutile()
    """
def test_sortir():
    sortir([1, 2])
    sortir([5, 3])
def test_allumer():
    Lampe().allumer()
def test_avec(parametre):
    assert sortir(parametre)
`);
  expect(problems).toBe('');
  for (const warning of [
    'line 2: majeur has no hidden check',
    'line 7: majeur still passes with "age > SEUIL" in place of "age >= SEUIL"',
    'line 2: majeur still passes as a mere "return True"',
    'line 8: sortir has no >>> example',
    'line 8: sortir both returns a value and changes an argument',
    'line 20: nothing observes the object that Lampe.allumer returns or changes',
    'line 14: the examples of inutile are not tried',
    'line 22: test_avec is not run',
  ]) {
    expect(notes).toContain(warning);
  }
  expect(notes).not.toContain('sortir still passes');
  expect(names).toMatch(/given code: SEUIL\nneither asked for nor given: inutile/);
});

test('it warns of a class that a task needs and pupils lack, and shows what a check raises', async () => {
  const { problems, notes } = await check(py`
class Boite:
    pass
def emballer(x):
    boite = Boite()
    boite.contenu = x
    return vars(boite)
assert emballer(1) == {"contenu": 1}
assert deballer(1) == 1
`);
  expect(notes).toContain('line 3: emballer uses Boite, which pupils are not given');
  expect(problems).toMatch(/line 8: the solution fails[^]*NameError: name 'deballer'/);
});

test('it names a module that is not there, where the checks depend on it', async () => {
  const file = (answer) =>
    `from outils import DEUX\nimport dessins\ndef f(x):\n    return ${answer}\n`;
  const named = 'line 1: the checks depend on the module outils';
  expect((await check(`${file('DEUX')}assert f(1) == 2`)).problems).toContain(named);
  const { notes } = await check(`${file('x or DEUX')}assert f(1) == 1`);
  expect(notes).toContain(named);
  expect(notes).not.toContain('dessins');
});

test.each([
  [
    'def f():\n    return 1\nassert f()\nwhile True:\n    pass',
    /line [45]: the file does not stop/,
  ],
  ['def f():\n    while True:\n        pass\nassert f()', /line [23]: the file does not stop/],
  ['def f():\n    return [0] * 10**9\nassert f()', /line 2: the file runs out of memory/],
])('%j is no exercise', async (source, message) => {
  await expect(load(source)).rejects.toMatchObject({
    text: { en: expect.stringMatching(message) },
  });
});

test('an example that only holds by luck is refused', async () => {
  const source = (face) =>
    `import random\ndef piece():\n    """\n    >>> piece()\n    ${face}\n    """\n    return random.randint(0, 1)`;
  for (const face of [0, 1]) expect((await check(source(face))).problems).toContain('own check');
});
