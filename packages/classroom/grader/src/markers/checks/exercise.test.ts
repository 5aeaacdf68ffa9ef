import { refusal } from '@nsi/build/refusal';
import { Sandbox } from '@nsi/sandbox';
import { describe, expect, test } from 'vitest';
import { but, letters, load, mark, py } from '../../../fixtures/python';
import {
  adaptExercise,
  formatStatement,
  handoutFiles,
  loadPythonExercise,
  publicPart,
  pythonExercise,
  readPythonSource,
} from '../../index';

const SOLUTION = py`
"""Les notes

Une note va de 0 à 20."""
import random

POINTS = {"somme": 1, "moyenne": 3}
RUNS = [["somme"], ["moyenne"]]
ZERO = 0

def somme(notes):
    """Renvoie la somme.

    >>> somme([1, 2])
    3
    """
    secret = ZERO
    for note in notes:
        secret += note
    return secret

def moyenne(notes):
    """
    >>> moyenne([10, 20])
    15.0
    """
    return somme(notes) / len(notes)

def test_somme():
    for n in range(12, -1, -1):
        somme([random.randint(1, 20) for _ in range(n)])

assert moyenne([4242, 0, 0]) == 1414, "trois notes"
`;
const exercise = await load(SOLUTION);
const WRONG_SUM = but(SOLUTION, 'in notes:', 'in notes[1:]:');

test('the file gives the title, the tasks and the given code', () => {
  expect(exercise).toMatchObject({
    id: 'corrige',
    title: 'Les notes',
    statement: 'Une note va de 0 à 20.',
    given: 'ZERO = 0',
    tasks: [
      { id: 'somme', points: 1, stage: 1, statement: 'Renvoie la somme.' },
      { id: 'moyenne', points: 3, stage: 2, example: '>>> moyenne([10, 20])\n15.0' },
    ],
  });
});

test('a failure shows its smallest case, and costs its caller nothing', async () => {
  const [copy] = await mark(exercise, [WRONG_SUM], { tally: true });
  const [somme, moyenne] = copy.tasks;
  const note = somme.counterexample.expected;
  expect(somme).toMatchObject({
    reason: 'wrong',
    counterexample: {
      call: `somme([${note}])`,
      got: '0',
      assertion: `assert somme([${note}]) == ${note}`,
    },
    tally: { cases: 14, passed: 1, constant: 1 },
  });
  expect(moyenne.message).toBe('Every test passes with a right version of somme.');
  expect([copy.mark, copy.review]).toEqual([15, false]);
});

test('a hidden assert gives its values and her message', async () => {
  const [{ tasks }] = await mark(exercise, [but(SOLUTION, '/ len(notes)', '/ 2')]);
  expect(tasks[1].message).toContain('trois notes');
  expect(tasks[1].counterexample).toMatchObject({
    call: 'moyenne([4242, 0, 0])',
    expected: '1414',
    got: '2121.0',
  });
});

test('no handout holds the solution or a hidden check', async () => {
  const files = await handoutFiles(exercise);
  expect([...files.keys()]).toEqual([
    'enonce.html',
    'enonce.md',
    'les_notes.py',
    'les_notes.ipynb',
    'test_les_notes.py',
  ]);
  for (const text of [...files.values(), JSON.stringify(publicPart(exercise))]) {
    expect(text).not.toMatch(/secret|4242|randint|len\(notes\)/);
    expect(text).toContain('somme([1, 2])');
  }
  expect(letters((await mark(exercise, [files.get('les_notes.py')]))[0])).toBe('MM');
});

test('its public part marks the examples, and a caller waits for its helper', async () => {
  const open = pythonExercise(JSON.parse(JSON.stringify(publicPart(exercise))));
  const [right, wrong] = await mark(open, [but(SOLUTION, '/ len(notes)', '/ 2'), WRONG_SUM]);
  expect(letters(right)).toBe('PP');
  expect(wrong.tasks.map(({ mistake }) => mistake?.id)).toEqual([undefined, 'waiting']);
});

test('points and names can be changed', async () => {
  const adapted = adaptExercise(exercise, { rename: { somme: 'total' }, points: { total: 3 } });
  const [copy] = await mark(adapted, [WRONG_SUM.replaceAll('somme(', 'total(')]);
  expect([copy.mark, copy.notes, copy.tasks[0].id]).toEqual([10, [], 'total']);
  expect(JSON.stringify(copy)).not.toContain('somme');
  expect(await formatStatement(adapted)).toMatch(/Renvoie la somme[^]*>>> total\(\[1, 2\]\)/);
});

describe('a file that is no exercise', () => {
  const F = 'def f(x):\n    return x\n';
  test.each([
    [F, 'noCheck', undefined],
    [`${F}assert f(1) = 1`, 'syntax', 3],
    [`${F}POINTS = {"g": 1}\nassert f(1)`, 'unknownName', 3],
    [`${F}POINTS = ["f"]\nassert f(1)`, 'malformed', 3],
    [`${F}RUNS = [["g"]]\nassert f(1)`, 'notATask', 3],
    [`${F}FOURNI = ["g"]\nassert f(1)`, 'unknownName', 3],
    [`${F}print(g(1))`, 'error', 3],
  ])('%j', async (source, kind, line) => {
    await expect(load(source)).rejects.toThrow(
      refusal('bad-exercise', { kind, ...(line && { line }) }),
    );
  });

  test('a task whose checks are at fault marks nobody, unless it is left out', async () => {
    const faulty = await load(`${F}def g(x):\n    return x\nassert g(1) == 1\nassert f(1) == 2`);
    await expect(mark(faulty, [F])).rejects.toThrow(
      refusal('bad-exercise', { kind: 'ownFailure', line: 6 }),
    );
    expect(letters((await mark(faulty, ['g = lambda x: x'], { tasks: ['g'] }))[0])).toBe('P');
  });
});

test('a notebook is read from bytes, with only the files that it names', async () => {
  const cells = [
    'from outils import UN',
    'def f():\n    return UN + len(open("mot.txt").read())',
    'f()',
  ];
  const notebook = JSON.stringify({
    cells: cells.map((source) => ({ cell_type: 'code', source })),
  });
  const texts = {
    'tp.ipynb': notebook,
    'outils.py': 'UN = 1',
    'mot.txt': 'abc',
    'autre.py': '',
    'notes.csv': '',
  };
  const files = Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  const source = await readPythonSource('tp.ipynb', files);
  expect([Object.keys(source.files), source.data]).toEqual([
    ['tp.ipynb', 'outils.py'],
    { 'mot.txt': 'YWJj' },
  ]);
  const loaded = await loadPythonExercise(source);
  expect(Object.keys(loaded.attached)).toEqual(['outils.py', 'mot.txt']);
  const copies = await mark(loaded, [`${cells[0]}\n${cells[1]}`, 'def f():\n    return 3']);
  expect(copies.map(letters)).toEqual(['P', 'F']);
});

test.each([
  ['fr', /somme est à revoir\nmoyenne réussit/],
  ['en', /somme needs mending\nmoyenne passes/],
])('the self-test runs the examples, in %s', async (locale, verdicts) => {
  const source = (await handoutFiles(exercise, { locale })).get('test_les_notes.py');
  const program = but(WRONG_SUM, 'somme(notes) / len(notes)', '15');
  const data = { 'les_notes.py': Buffer.from(program) };
  const sandbox = await Sandbox.open({ 'a.py': 'def f(): 0' }, { functions: ['f'], data });
  const { output } = await sandbox.call({ name: 'f', source }).finally(() => sandbox.close());
  expect(output).toMatch(verdicts);
});

test('a function is renamed apart from a method of the same name', async () => {
  const both = await load(py`
def tour(n):
    """Fait un tour.
    Entrée : un entier
    Exemples :
    >>> tour(1)
    2
    """
    return n + 1
class Roue:
    def tour(self):
        """
        >>> Roue().tour()
        1
        """
        return tour(0)
`);
  const adapted = adaptExercise(both, { rename: { tour: 'suivant' } });
  expect(adapted.tasks).toMatchObject([
    { signature: 'suivant(n)', statement: 'Fait un tour.  \nEntrée : un entier' },
    { signature: 'Roue.tour(self)', example: '>>> Roue().tour()\n1' },
  ]);
  const copy =
    'def suivant(n):\n    return n\nclass Roue:\n    def tour(self):\n        return suivant(0)';
  expect(letters((await mark(adapted, [copy]))[0])).toBe('FP');
});
