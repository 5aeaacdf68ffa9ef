import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import { notebook, zip } from '@nsi/build/copies';
import { beforeEach, expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

const SAMPLES = fileURLToPath(
  new URL('../../../../examples/classroom/puissance4', import.meta.url),
);
const RIGHT =
  'def genere_grille():\n    """Grille de départ."""\n    return [[0] * 7 for _ in range(6)]\n';
const WRONG = 'def genere_grille():\n    return [[0] * 7] * 6\n';
const QUICK = 'grade connect4 --tasks genere_grille';
const FRENCH = { env: { LANG: 'fr' } };

const read = (path) => readFileSync(path, 'utf8');
const marksIn = (json) => JSON.parse(json).copies.map(({ name, mark }) => [name, mark]);

beforeEach(() => {
  enterScratchFolder();
  writeFileSync('a.py', RIGHT);
});

test('the sample class gets its marks', async () => {
  const { status, stdout } = await nsi(['grade', 'connect4', SAMPLES, '--format', 'json']);
  const faults = JSON.parse(stdout).copies.map(({ tasks }) =>
    tasks.filter((task) => task.status === 'failed').map(({ id }) => id),
  );
  expect(status).toBe(0);
  expect(faults).toEqual([
    [],
    ['est_jouable', 'alignement_ligne'],
    ['genere_grille', 'est_jouable'],
    ['alignement_ascendant'],
    [],
  ]);
  expect([marksIn(stdout)[0], marksIn(stdout)[4]]).toEqual([
    ['copie-1', 20],
    ['copie-5', null],
  ]);
});

test('a Moodle zip and its worksheet go through to a filled worksheet, a CSV and pages', async () => {
  writeFileSync(
    'moodle.zip',
    zip({
      'Élève A_11_assignsubmission_file/Puissance-4 (1).py': Buffer.from(
        `\uFEFF${RIGHT}`,
        'utf16le',
      ),
      'Élève B_12_assignsubmission_file_/projet.zip': zip({ 'projet/jeu.py': WRONG }),
      'Élève C_13_assignsubmission_file_rapport.pdf': '%PDF',
      'Élève D_99_assignsubmission_file_jeu.py': RIGHT.replaceAll('    ', '\u00A0'.repeat(4)),
    }),
  );
  const rows = [11, 12, 13, 14].map((id) => `Participant${id},,"10,00",\n`).join('');
  const sheet = `\uFEFFIdentifiant,Note,"Note maximale","Feedback par commentaires"\n${rows}`;
  writeFileSync('notes.csv', sheet);

  const { status, stdout, stderr } = await nsi(
    `${QUICK} moodle.zip --worksheet notes.csv --out r`,
    FRENCH,
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/Élève A +20 \/ 20/);
  expect(stderr).toContain('Élève D');
  expect(read('notes.csv')).toBe(sheet);
  const filled = parse(read('r/notes-notes.csv'), { bom: true, from: 2 });
  expect(filled.map(([, grade]) => grade)).toEqual(['10,00', '0,00', '', '']);
  expect(filled[1][3]).toContain('genere_grille');
  expect(read('r/notes.csv')).toMatch(/A;20;.*B;0;.*C;;.*D;20;/s);
  expect(read('r/Eleve-B.html')).toContain('jeu.py, ligne 1');
  expect(readdirSync('r').sort()).toEqual([
    ...['A', 'B', 'C', 'D'].map((letter) => `Eleve-${letter}.html`),
    ...['classe.impression.html', 'index.html', 'notes-notes.csv', 'notes.csv', 'results.json'],
  ]);
});

test('a Capytale zip goes through, a broken cell costing nothing to the next', async () => {
  writeFileSync(
    'export.zip',
    zip({
      'nom_a.ipynb': notebook('%matplotlib inline', 'def essai(:\n    """oubli', RIGHT, '!ls'),
      'nom_a(1).ipynb': notebook(WRONG),
      'nom_b/script.py': RIGHT,
      'rapport.txt': '3 copies',
    }),
  );
  const { stdout } = await nsi(`${QUICK} export.zip --out r --format json`);
  expect(Object.fromEntries(marksIn(stdout))).toEqual({ nom_a: 20, 'nom_a(1)': 0, nom_b: 20 });
  expect(read('r/results.json')).toBe(stdout);
  expect(read('r/notes.csv')).toContain('nom_a(1);0;');
  expect(read('r/nom_a-1.html')).toContain('genere_grille');
});

test.each(['r', 'r/run', '.'])('--out %s is not read back on a second run', async (out) => {
  writeFileSync('w.csv', 'Identifier,Grade\nParticipant 1,\n');
  const line = `${QUICK} . --out ${out} --worksheet w.csv --seed 1 --format json`;
  const [first, second] = [await nsi(line), await nsi(line)];
  expect(marksIn(first.stdout)).toEqual([['a', 20]]);
  expect(second).toEqual(first);
});

test('a worksheet that the report would overwrite is refused', async () => {
  writeFileSync('notes.csv', 'Identifier,Grade\nParticipant 1,\n');
  const { status, stderr } = await nsi(`${QUICK} a.py --worksheet notes.csv --out .`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('notes.csv')]);
  expect(read('notes.csv')).toBe('Identifier,Grade\nParticipant 1,\n');
});

test('--stage, --seed, --jobs and --single reach the grader', async () => {
  writeFileSync('b.py', 'x = 1');
  const report = JSON.parse(
    (await nsi('grade connect4 . --single --stage 1 --seed 7 --jobs 1 --format json')).stdout,
  );
  expect(report.seed).toBe(7);
  expect(report.copies.map(({ tasks }) => tasks.map(({ id }) => id))).toEqual([
    ['genere_grille', 'affiche_grille'],
  ]);
});

test('VPL takes a folder as one copy, and Gradescope gets its file whatever happens', async () => {
  writeFileSync('b.py', 'x = 1');
  expect((await nsi(`${QUICK} . --format vpl`)).stdout).toMatch(/\nGrade :=>>20\n$/);
  mkdirSync('empty');
  writeFileSync('bad.zip', 'PK');
  for (const [path, status, cause] of [
    ['empty', 0, 'empty'],
    ['bad.zip', 0, 'damaged'],
    ['absent', 2, 'not exist'],
  ]) {
    const result = await nsi(`${QUICK} ${path} --format gradescope`);
    expect(result.status).toBe(status);
    expect(JSON.parse(result.stdout)).toMatchObject({
      score: 0,
      output: expect.stringContaining(cause),
    });
  }
});

test.each([
  ['grade chess a.py', 'connect4'],
  ['grade a.py a.py', 'a.py'],
  ['grade connect4 absent\x1B[2J', 'absent\uFFFD[2J'],
  ['grade connect4 a.py --format pdf', 'gradescope'],
  ['grade connect4 a.py --stage 9 --out r', 'a Run from 1'],
  ['grade connect4 a.py --tasks nope', 'genere_grille'],
  ['grade connect4 a.py --out a.py/r', 'a.py'],
  ['grade connect4 a.py --worksheet absent.csv --out r', 'absent.csv'],
  ['grade connect4 a.py --worksheet a.py --out r', 'Identifier'],
])('%j is refused before any grading, naming what is wrong or wanted', async (line, cause) => {
  expect(await nsi(line)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect(existsSync('r')).toBe(false);
});
