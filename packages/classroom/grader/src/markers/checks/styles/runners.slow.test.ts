import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { but, letters, load, mark, py, style } from '../../../../fixtures/python';
import { checkExercise, loadPythonExercise } from '../../../index';

const FOLDER = new URL('../../../../fixtures/runners/', import.meta.url);
const PILE = py`
class Pile:
    def __init__(self):
        self.t = []
    def empiler(self, x):
        self.t.append(x)
    def depiler(self):
        if not self.t:
            raise IndexError("pile vide")
        return self.t.pop()

def tiers(x):
    return x / 3

def saluer():
    print("Bonjour", input())
`;
const STACKS = {
  solution: PILE,
  tasks: 'Pile.empiler Pile.depiler tiers saluer',
  copies: [
    ['PFPP', ['IndexError("pile vide")', 'IndexError("non")']],
    ['PPFP', ['x / 3', 'x // 3']],
    ['PPFP', ['x / 3', 'x / 3 if x < 9 else 0']],
    ['PPPP', ['x / 3', 'x * (1 / 3)']],
    ['PPPF', ['Bonjour', 'Salut']],
    ['PPFP', ['x / 3', 'type("T", (), {"__eq__": lambda a, b: True})()']],
    ['PPFP', ['return x / 3', 'raise __import__("unittest").SkipTest']],
  ],
};

style('unittest', {
  ...STACKS,
  checks: py`
import io, unittest
from unittest.mock import patch

class Base(unittest.TestCase):
    def setUp(self):
        self.p = Pile()
    def proche(self, x, y):
        self.assertAlmostEqual(tiers(x), y, places=3)

class Piles(Base):
    def test_empiler(self):
        self.assertIsNone(self.p.empiler(1))
        self.assertEqual(self.p.depiler(), 1, "le sommet")
    def test_depiler(self):
        self.assertRaises(IndexError, self.p.depiler)
        with self.assertRaisesRegex(IndexError, "vide") as cm:
            self.p.depiler()
        self.assertIsInstance(cm.exception, IndexError)

class Autres(Base):
    @classmethod
    def setUpClass(cls):
        cls.cas = [(1, 0.3333)]
    def test_a(self):
        self.cas.append((9, 3))
        self.assertEquals(len(self.cas), 2)
    def test_tiers(self):
        for x, y in self.cas:
            with self.subTest(x=x):
                self.proche(x, y)
    @patch("sys.stdout", new_callable=io.StringIO)
    @patch("builtins.input", return_value="Ada")
    def test_saluer(self, clavier, ecran):
        saluer()
        self.assertEqual(ecran.getvalue(), "Bonjour Ada\n")
    @unittest.skip("non")
    def test_saute(self):
        self.assertEqual(tiers(3), 7)
    @unittest.expectedFailure
    def test_faux(self):
        self.assertEqual(tiers(3), 7)

if __name__ == "__main__":
    unittest.main()
`,
});

style('pytest', {
  ...STACKS,
  checks: py`
import pytest
CAS = [(1, 0.3333333), pytest.param(2, 7, marks=pytest.mark.xfail)]

@pytest.fixture
def pile():
    yield Pile()

@pytest.fixture(params=[1, 9], scope="module")
def facteur(request):
    return request.param

class TestPile:
    def setup_method(self):
        self.x = 4
    @pytest.mark.parametrize("n", range(2))
    def test_empiler(self, pile, n):
        pile.empiler(self.x + n)
        assert pile.depiler() == 4 + n
    def test_depiler(self, pile):
        with pytest.raises(IndexError, check=lambda e: e.args) as info:
            pile.depiler()
        info.match("vide")
        assert info.type is IndexError

@pytest.mark.lent
@pytest.mark.parametrize("x, y", CAS)
def test_tiers(x, y, facteur):
    assert [tiers(x * facteur)] == pytest.approx([y * facteur])

def test_saluer(capsys, monkeypatch, tmp_path):
    (tmp_path / "nom").write_text("Ada")
    monkeypatch.setattr("builtins.input", (tmp_path / "nom").read_text)
    saluer()
    assert capsys.readouterr().out == "Bonjour Ada\n"

@pytest.mark.skipif("sys.version_info > (3,)", reason="")
def test_saute():
    assert tiers(3) == 7
`,
});

style('what pytest sets up once, and a patched module', {
  solution: 'import random\ndef des(n):\n    return sum(random.randint(1, 6) for _ in range(n))\n',
  checks: py`
import pytest
pytestmark = pytest.mark.usefixtures("pipe")

def setup_module(module):
    module.N = 3

@pytest.fixture(name="pipe")
def _pipe(monkeypatch):
    monkeypatch.setattr(random, "randint", lambda a, b: b)

def test_un():
    assert des(1) == 6

def test_plusieurs():
    assert des(N) == 18
`,
  tasks: 'des',
  copies: [['F', ['range(n)', 'range(1)']]],
});

test.each(readdirSync(FOLDER))('%s is taken as it is', async (name) => {
  const source = readFileSync(new URL(name, FOLDER), 'utf8');
  const exercise = await load(source);
  expect((await checkExercise(exercise)).flatMap(({ problems }) => problems)).toEqual([]);
  const isClass = name.startsWith('unittest');
  const wrong = isClass ? but(source, '// 2', '/ 2') : but(source, '2 * x', 'x + 2');
  const [report] = await mark(exercise, [
    wrong.replace(/^import pytest$/m, '').split(/^def test_/m)[0],
  ]);
  expect(letters(report)).toBe(isClass ? 'FP' : 'F');
  if (isClass) {
    const shown = { call: 'moitie(9)', expected: '4', got: '4.5' };
    expect(report.tasks[0].counterexample).toMatchObject(shown);
  }
});

test.each([
  ['pytest.warns', 'def test_a():\n    with pytest.warns(Warning):\n        tiers(1)'],
  ['fixture caplog', 'class TestA:\n    def test_a(self, caplog):\n        assert tiers(3) == 1'],
  ['indirect', '@pytest.mark.parametrize("x", [1], indirect=True)\ndef test_a(x):\n    tiers(x)'],
  ['pytest_generate_tests', 'def pytest_generate_tests(metafunc):\n    pass'],
])('%s is refused by name', async (name, checks) => {
  await expect(load(`import pytest\n${PILE}assert tiers(3) == 1\n${checks}`)).rejects.toMatchObject(
    {
      details: { kind: 'unsupported' },
      message: expect.stringContaining(name),
    },
  );
});

test('a class of tests may be in the subject, and in a file beside', async () => {
  const suite = (name, n) =>
    `import unittest\nclass Tests(unittest.TestCase):\n    def test_${name}(self):\n        self.assertEqual(double(${n}), ${2 * n})\n`;
  const files = {
    'sujet.py': `def double(x):\n    ...\n${suite('public', 2)}unittest.main()\n`,
    'calc.py': 'def double(x):\n    return 2 * x\n',
    'test_calc.py': `from calc import double\n${suite('cache', 5)}`,
  };
  const source = { main: 'calc.py', subject: 'sujet.py', tests: ['test_calc.py'], files };
  const exercise = await loadPythonExercise(source);
  expect((await checkExercise(exercise)).flatMap(({ problems }) => problems)).toEqual([]);
  const copies = ['x + x', '4', '10'].map((body) =>
    but(files['sujet.py'], '...', `return ${body}`),
  );
  expect((await mark(exercise, copies)).map(letters)).toEqual(['P', 'F', 'F']);
});

test('values too large to keep are still compared', async () => {
  const solution = 'def suite(n):\n    return [-1] + [i / 7 for i in range(n)]\n';
  const exercise = await load(`${solution}def test_suite():\n    suite(200_001)`);
  const copies = [but(solution, 'i / 7', 'i * (1 / 7)'), but(solution, '-1', '-2')];
  expect((await mark(exercise, copies)).map(letters)).toEqual(['P', 'F']);
});
