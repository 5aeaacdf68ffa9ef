import { expect, test } from 'vitest';
import { grade } from '../marking/grade';
import { handoutFiles } from './handout';
import { formatStatement } from './statement';

const AWKWARD = 'Fin """ \\N <script> *x*\n\u001B[2J et "guillemet"';
const exercise = {
  id: '../mon exo',
  title: { fr: 'Titre\nimport os', en: 'Title' },
  statement: AWKWARD,
  tasks: [
    { id: 'b', stage: 2, points: 2, statement: AWKWARD, cases: [{ args: [1, 2], expected: 3 }] },
    {
      id: 'carré',
      points: 1,
      statement: { fr: `${'mot '.repeat(18)}voilà : fin`, en: 'Square it.' },
      cases: ({ random }) =>
        [random.randint(100, 999)].map((n) => ({ args: [n], expected: n * n })),
      solution: 'def carré(nombre: int = 0) -> int:\n    return nombre ** 2  # SECRET',
    },
  ],
};

test('the statement goes by Run, with signatures and points out of 20', async () => {
  const [french, english] = await Promise.all(
    [{}, { locale: 'en', stage: 1 }].map((options) => formatStatement(exercise, options)),
  );
  expect(french).toMatch(
    /Run 1 \(6,67 points\)[^]*carré\(nombre\)[^]*Run 2[^]*b\(argument1, argument2\) {2}\[13,33 points\]/,
  );
  expect(french).toContain('mot\n    voilà : fin');
  expect(french).not.toContain('\u001B');
  expect(english).toMatch(
    /^Title\n[^]*\[20 points\]\n {4}Square it\.\n {4}>>> carré\(\d+\)\n {4}\d+\n$/,
  );
});

test('a teacher’s text stays text, and no file holds a solution or the marking’s cases', async () => {
  const files = await handoutFiles(exercise);
  expect([...files.keys()]).toEqual([
    'enonce.html',
    'enonce.md',
    '_mon_exo.py',
    'test__mon_exo.py',
  ]);
  expect(files.get('enonce.html')).toContain('&lt;script&gt;');
  expect(files.get('enonce.md')).toContain('\\<script\\> \\*x\\*');
  expect([...files.values()].join()).not.toContain('SECRET');
  expect((await handoutFiles(exercise, { seed: 0 })).get('test__mon_exo.py')).not.toBe(
    files.get('test__mon_exo.py'),
  );
});

test('the starter scores 0, and a self-test that is handed in is ignored', async () => {
  const files = await handoutFiles(exercise);
  const [starter, selfTest] = [files.get('_mon_exo.py'), files.get('test__mon_exo.py')];
  const { copies } = await grade(exercise, [
    { name: 'untouched', files: { 'a.py': starter, 'test.py': selfTest } },
    { name: 'pasted', files: { 'a.py': `${selfTest}def b(x, y):\n    return x / 0` } },
    { name: 'alone', files: { 'test.py': selfTest } },
  ]);
  const missing = { status: 'missing' };
  expect(copies).toMatchObject([
    { mark: 0, review: false, notes: [], tasks: [missing, missing] },
    { tasks: [{ location: { line: selfTest.split('\n').length + 1 } }, missing] },
    { mark: null },
  ]);
});
