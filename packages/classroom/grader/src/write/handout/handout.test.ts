import { expect, test } from 'vitest';
import { grade } from '../../grade';
import { readFiles } from '../../read';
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

test('the statement goes by Run, with signatures and points that are round', async () => {
  const [french, english] = await Promise.all(
    [{}, { locale: 'en', stage: 1 }].map((options) => formatStatement(exercise, options)),
  );
  expect(french).toMatch(
    /sur 3 points ; la note est ensuite ramenée sur 20[^]*Run 1 \(1 point\)[^]*carré\(nombre\)[^]*Run 2[^]*b\(argument1, argument2\) {2}\[2 points\]/,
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
    '_mon_exo.ipynb',
    'test__mon_exo.py',
  ]);
  expect(files.get('enonce.html')).toContain('&lt;script>');
  expect(files.get('enonce.md')).toContain('\\<script\\> \\*x\\*');
  expect(files.get('test__mon_exo.py')).toContain('carré');
  expect([...files.values()].join()).not.toContain('SECRET');
  expect((await handoutFiles(exercise, { seed: 0 })).get('test__mon_exo.py')).not.toBe(
    files.get('test__mon_exo.py'),
  );
});

test('both starters score 0, and a self-test that is handed in is ignored', async () => {
  const files = await handoutFiles(exercise);
  const [starter, selfTest] = [files.get('_mon_exo.py'), files.get('test__mon_exo.py')];
  const bytes = new TextEncoder().encode(files.get('_mon_exo.ipynb'));
  const notebooks = [];
  for await (const copy of await readFiles([{ path: 'a.ipynb', bytes }])) notebooks.push(copy);
  const { copies } = await grade(exercise, [
    ...notebooks,
    { name: 'untouched', files: { 'a.py': starter, 'test.py': selfTest } },
    { name: 'pasted', files: { 'a.py': `${selfTest}def b(x, y):\n    return x / 0` } },
    { name: 'alone', files: { 'test.py': selfTest } },
  ]);
  const missing = { status: 'missing' };
  expect(copies).toMatchObject([
    { mark: 0, review: false, tasks: [missing, missing] },
    { mark: 0, review: false, notes: [], tasks: [missing, missing] },
    { tasks: [{ location: { line: selfTest.split('\n').length + 1 } }, missing] },
    { mark: null },
  ]);
});

const marked = {
  id: 'pile',
  markdown: true,
  statement:
    'Une **pile** : `__init__`, __len__, a*b*c, <b onclick="x">, [x](javascript:alert(1))\n\n>>> 1 + 1\n2',
  illustration: { shapes: [{ type: 'dot', at: [0, 0], diameter: 4, colour: 'red' }] },
  given: 'TAILLE = 3  # ```\n',
  free: ['Les noms.'],
  marker: { mark: () => Promise.resolve({ findings: new Map() }) },
  tasks: [
    {
      id: 'Pile.vide',
      signature: 'Pile.vide(self)',
      stub: 'class Pile:\n    def vide(self): pass',
    },
    { id: 'Pile.sommet', example: '>>> p.sommet()\n4', stub: '    def sommet(self): pass' },
    { id: 'programme', statement: 'Tout le jeu.', free: 'les questions.' },
  ].map((task) => ({ ...task, points: 1, cases: [] })),
};

test('Markdown is rendered, but HTML, scripts and Python’s signs stay text', async () => {
  const page = (await handoutFiles(marked)).get('enonce.html');
  expect(page).toContain(
    'Une <strong>pile</strong> : <code>__init__</code>, __len__, a*b*c, &lt;b onclick=&quot;x&quot;&gt;, [x](javascript:alert(1))',
  );
  expect(page).toMatch(/<pre><code[^>]*>&gt;&gt;&gt; 1 \+ 1\n2\n/);
  expect(page).toMatch(/&lt;circle[^]*TAILLE = 3[^]*À faire \(3 points\)[^]*Au choix[^]*Les noms/);
});

test('given code opens both starters, and a class stays in one cell', async () => {
  const files = await handoutFiles(marked);
  expect([...files.keys()]).toEqual(['enonce.html', 'enonce.md', 'pile.py', 'pile.ipynb']);
  expect(files.get('enonce.md')).toContain('````python\nTAILLE = 3  # ```\n````');
  expect(files.get('pile.py')).toMatch(
    /\nTAILLE = 3[^]*\nclass Pile:[^]*\n {4}def sommet[^]*\n# programme\n# {3}Tout le jeu/,
  );
  const code = JSON.parse(files.get('pile.ipynb')).cells.filter((cell) => cell.outputs);
  expect(code.map(({ source }) => source.join(''))).toEqual([
    'TAILLE = 3  # ```',
    'class Pile:\n    def vide(self): pass\n\n    def sommet(self): pass',
  ]);
});

test('a wrapped sentence flows on the page, and short lines keep their breaks', async () => {
  const statement = `${'long '.repeat(15)}puis\nla suite.\nun\ndeux`;
  const files = await handoutFiles({ ...marked, statement });
  expect(files.get('enonce.html')).toContain('puis la suite.<br>\nun<br>\ndeux');
});
