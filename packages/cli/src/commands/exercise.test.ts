import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { exercise, read, RIGHT, TASK, write } from '../../fixtures/exercise';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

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

  expect(await nsi('exercise export exo.js --force')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('check.html'),
  });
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
    expect(stdout).toMatch(/double passes/);
  },
);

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

test('export gives the teacher a Python exercise of the catalogue to adapt', async () => {
  expect((await nsi('exercise export pong --for teacher')).status).toBe(0);
  expect(read('corrige_pong.py')).toMatch(/^"""Pong\n[^]*def test_rebond_raquette/);
  expect(readdirSync('.')).toContain('fenetre.py');
  const { status, stderr } = await nsi('exercise export maze --for teacher');
  expect([status, stderr]).toEqual([2, expect.stringContaining('--rename')]);
});
