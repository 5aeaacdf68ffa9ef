// How a teacher's tests reach the solution and the library, and what a copy then sees.
import { expect, test } from 'vitest';
import { but, letters, load, mark, py } from '../../../fixtures/python';
import { checkExercise, loadPythonExercise, readPythonSource } from '../..';

const verdicts = async (exercise, ...copies) => (await mark(exercise, copies)).map(letters);
const DICE = 'import random\ndef de():\n    return random.randint(1, 6)\n';
const DOUBLE = 'def double(x):\n    return 2 * x\n';

async function read(texts, roles) {
  const files = Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  return loadPythonExercise(await readPythonSource(files[0].path, files, roles));
}

test.each([
  'with patch.object(random, "randint", max):\n        assert de() == 6',
  'with patch("random.randint", max):\n        assert de() == 6',
  'with patch("corrige.random.randint", max):\n        assert de() == 6',
  'monkeypatch.setattr(random, "randint", max)\n    assert de() == 6',
  'old, random.randint = random.randint, max\n    assert de() == 6\n    random.randint = old',
  'with patch.object(random, "randint", wraps=random.randint) as spy:\n        de()\n    spy.assert_called_with(1, 6)',
])('a check’s patch of the library reaches the copy: %j', async (body) => {
  const after = 'def test_de_libre():\n    assert len({de() for _ in range(60)}) > 1\n';
  const tests = `from unittest.mock import patch\ndef test_de(monkeypatch):\n    ${body}\n${after}`;
  const exercise = await load(DICE + tests);
  const direct = 'from random import randint as tirer\ndef de():\n    return tirer(1, 6)\n';
  expect(await verdicts(exercise, DICE, direct, but(DICE, '6', '5'))).toEqual(['P', 'P', 'F']);
});

test('a failure is in doubt where the solution, as a copy, fails too', async () => {
  const solution = but(DOUBLE, '2 *', 'K *');
  const exercise = await read(
    {
      'corrige.py': solution,
      'sujet.py': 'def double(x): ...',
      't.py': 'K = 2\nassert double(2) == 4',
    },
    { subject: 'sujet.py', tests: ['t.py'] },
  );
  expect(await verdicts(exercise, DOUBLE, solution)).toEqual(['P', 'F?']);
});

test.each([
  'from __future__ import annotations\nfrom corrige import double\nassert double(2) == 4',
  'import tp3.solutions.corrige as c\nassert c.double(2) == 4',
])('a file of tests may begin %j', async (tests) => {
  const texts = { 'corrige.py': `from __future__ import annotations\n${DOUBLE}`, 't.py': tests };
  const exercise = await read(texts, { tests: ['t.py'] });
  expect(await verdicts(exercise, DOUBLE, but(DOUBLE, '2 *', '3 *'))).toEqual(['P', 'F']);
});

test.each(['exo.py', 'corr_exo.py'])(
  '%s is found with its kin, and may be empty',
  async (named) => {
    const texts = { 'exo.py': '', 'corr_exo.py': DOUBLE, 'test_exo.py': 'assert double(2) == 4' };
    const exercise = await read({ [named]: '', ...texts });
    expect(await verdicts(exercise, DOUBLE)).toEqual(['P']);
    expect((await checkExercise(exercise)).flatMap(({ problems }) => problems)).toEqual([]);
  },
);

test('a check that lacks a value is refused at the statement that failed to make it', async () => {
  const source = py`
${DOUBLE}from multiprocessing.dummy import Pool
p = Pool()
assert p.map(double, [1]) == [2]
assert double(2) == 4
`;
  const error = await load(source)
    .then((exercise) => mark(exercise, [DOUBLE]))
    .catch((thrown) => thrown);
  expect(error.details).toMatchObject({ kind: 'error', line: 4 });
});

test('a patch of input under the module’s name reaches the copy', async () => {
  const solution = 'def lire():\n    return int(input())\n';
  const tests = py`
from unittest.mock import patch
from eleve import lire

@patch("eleve.input", create=True, return_value="7")
def test_lire(_):
    assert lire() == 7
`;
  const exercise = await read({ 'corrige.py': solution, 't.py': tests }, { tests: ['t.py'] });
  expect(await verdicts(exercise, solution, but(solution, 'int(', 'str('))).toEqual(['P', 'F']);
});
