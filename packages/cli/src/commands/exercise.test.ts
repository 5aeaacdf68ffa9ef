import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BlobReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { beforeEach, expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

const RIGHT = 'def double(n):\n    return 2 * n\n';
const TASK = `id: 'double', points: 1, cases: [{ args: [3], expected: 6 }], solution: ${JSON.stringify(RIGHT)}`;

const read = (path) => readFileSync(path, 'utf8');
function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
const exercise = (task, rest = '') =>
  write('exo.js', `export default { id: 'exo', tasks: [{ ${task} }], ${rest} };`);

beforeEach(() => void enterScratchFolder());

test('show speaks the user’s language, and stops at a Run', async () => {
  const french = await nsi('exercise show connect4 --lang fr');
  expect(french.stdout).toMatch(
    /^Puissance 4\n[^]*Run 2[^]*est_jouable\(grille, colonne\) {2}\[2,5 points\]/,
  );
  const { stdout } = await nsi('exercise show connect4 --stage 1');
  expect(stdout).toMatch(/^Connect Four\n[^]*scaled to 20[^]*Run 1 \(3\.5 points\)/);
  expect(stdout).not.toContain('est_jouable');
});

test('export replaces nothing unasked', async () => {
  exercise(TASK);
  write('exo/exo.py', 'mine');
  const refused = await nsi('exercise export exo.js');
  expect(refused).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--force'),
  });
  expect([readdirSync('exo'), read('exo/exo.py')]).toEqual([['exo.py'], 'mine']);

  expect((await nsi('exercise export exo.js --force')).status).toBe(0);
  expect(readdirSync('exo')).toEqual([
    'exo.ipynb',
    'exo.py',
    'statement.html',
    'statement.md',
    'test_exo.py',
  ]);
  expect(read('exo/exo.py')).toContain('def double(n):\n    pass');
});

test.skipIf(spawnSync('python3', ['-V']).status !== 0)(
  'the self-test runs under CPython',
  async () => {
    exercise(TASK);
    await nsi('exercise export exo.js --out a');
    write('a/exo.py', `${RIGHT}while True:\n    input()`);
    const { stdout } = spawnSync('python3', ['a/test_exo.py'], { encoding: 'utf8' });
    expect(stdout).toMatch(/\[OK\] +double/);
  },
);

test.each([
  ['return n + 4', 0, '✓ Fault 1'],
  ['return n + 3', 1, '✗ Fault 1'],
])('check, with the fault %j, exits %i', async (body, status, line) => {
  exercise(TASK, `faults: [{ task: 'double', source: 'def double(n): ${body}' }]`);
  expect(await nsi('exercise check exo.js')).toMatchObject({
    status,
    stdout: expect.stringContaining(line),
  });
});

test.each([
  ['show', `${TASK}, points: 0`, /task double \(points\)/],
  ['export', `${TASK}, cases: () => []`, /task double \(cases\)/],
  ['export --for gradescope', `${TASK}, cases: () => []`, /task double \(cases\)/],
  ['check', `${TASK}, judge() { throw new Error('oups'); }`, /task double \(judge.*oups/],
  ['check', `${TASK} ]`, /does not load/],
  ['export --stage 2', TASK, /stage/],
])('%s blames the exercise or the flag, and writes nothing (%#)', async (words, task, message) => {
  exercise(task);
  const { status, stdout, stderr } = await nsi(`exercise ${words} exo.js`);
  expect([status, stdout, readdirSync('.')]).toEqual([2, '', ['exo.js']]);
  expect(stderr).toMatch(message);
});

test.skipIf(process.platform === 'win32')(
  'the Gradescope zip marks with nothing else installed',
  async () => {
    write(
      'prof/commun/cas.mjs',
      "import { Random } from '@nsi/rng';\nexport const n = new Random(1).randint(1, 9);",
    );
    write("prof/l’exo d'ici/solution.py", RIGHT);
    write(
      "prof/l’exo d'ici/mon exo.js",
      `import { readFileSync } from 'node:fs';
import { n } from '../commun/cas.mjs';
const solution = readFileSync(new URL('solution.py', import.meta.url), 'utf8');
export default { id: 'exo', tasks: [{ id: 'double', points: 1, solution, cases: [{ args: [n], expected: 2 * n }] }] };`,
    );
    const bin = new URL('../../bin/nsi.js', import.meta.url).pathname;
    const exported = spawnSync(process.execPath, [
      decodeURIComponent(bin),
      'exercise',
      'export',
      "prof/l’exo d'ici/mon exo.js",
      '--for',
      'gradescope',
      '--lang',
      'en',
    ]);
    expect(String(exported.stderr)).toBe('');
    const zip = new ZipReader(new BlobReader(new Blob([readFileSync('exo-gradescope.zip')])));
    const entries = await zip.getEntries();
    for (const entry of entries) {
      write(`autograder/source/${entry.filename}`, await entry.getData(new Uint8ArrayWriter()));
    }
    const scripts = entries.filter(({ executable }) => executable).map(({ filename }) => filename);
    expect(scripts).toEqual(['setup.sh', 'run_autograder']);
    copyFileSync('autograder/source/run_autograder', 'autograder/run_autograder');
    const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
    const results = () => {
      spawnSync('bash', ['autograder/run_autograder'], { env });
      return JSON.parse(read('autograder/results/results.json'));
    };

    expect(results()).toMatchObject({ score: 0, tests: [] });
    write('autograder/submission/a.py', RIGHT);
    expect(results()).toMatchObject({ score: 20, tests: [{ name: 'double', status: 'passed' }] });
    write('autograder/source/nsi/nsi.mjs', 'damaged(');
    expect(results()).toMatchObject({ score: 0, output: expect.stringContaining('could not run') });
  },
);
