import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { zip } from '@nsi/build/copies';
import { parse } from 'csv-parse/sync';
import { beforeEach, expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

const EXERCISE = `
const cases = (right) => [1, 2, 3].map((n) => ({ args: [n], expected: right(n) }));
export default {
  id: 'calcul',
  tasks: [
    { id: 'double', points: 2, cases: cases((n) => 2 * n) },
    { id: 'carre', points: 1, stage: 2, cases: cases((n) => n * n) },
  ],
};`;
const [DOUBLE, SQUARE] = [
  'def double(n):\n    return 2 * n\n',
  'def carre(n):\n    return n * n\n',
];

const read = (path) => readFileSync(path, 'utf8');
async function run(line) {
  const result = await nsi(line);
  expect(result.status, result.stderr).toBe(0);
  return result;
}
const json = async (line) => JSON.parse((await run(`${line} --format json`)).stdout);
const marks = async (line) =>
  (await json(line)).copies.map(({ name, mark, review }) => [name, mark, review]);
const rowsOf = (path) => parse(read(path), { bom: true, from: 2 });
const enter = (folder) =>
  cpSync(new URL(`../../fixtures/book/${folder}`, import.meta.url), '.', { recursive: true });

beforeEach(() => {
  enterScratchFolder();
  writeFileSync('calcul.js', EXERCISE);
  writeFileSync('c.zip', zip({ 'Zoé Blanc.py': DOUBLE + SQUARE, 'Ana Roux.py': DOUBLE }));
});

test('neither a default that is spelt out nor a saved book changes a file', async () => {
  const files = async (out, flags) => {
    await run(`grade calcul.js c.zip --seed 1 --out ${out} ${flags}`);
    return readdirSync(out).map((name) => [name, read(`${out}/${name}`)]);
  };
  const plain = await files('a', '--jobs 1');
  expect(await files('b', '--out-of 20')).toEqual(plain);
  expect(await files('c', '--book b.json')).toEqual(plain);
  expect(JSON.parse(read('c/results.json')).copies[1]).toMatchObject({
    mark: 13.33,
    tasks: [
      { points: 13.33, maxPoints: 13.33 },
      { points: 0, maxPoints: 6.67 },
    ],
  });
});

test('--points may name a task of a later Run', async () => {
  const { copies } = await json('grade calcul.js c.zip --stage 1 --points carre=5');
  expect(copies.map(({ mark }) => mark)).toEqual([20, 20]);
});

test('the seed is drawn and told, but on a platform it comes from the copy', async () => {
  writeFileSync('a.py', DOUBLE);
  const first = await run('grade calcul.js a.py --format json');
  expect(first.stderr).toContain(JSON.parse(first.stdout).seed);
  const seed = async (format) => {
    await run(`grade calcul.js a.py --format ${format} --out r`);
    return JSON.parse(read('r/results.json')).seed;
  };
  expect(await seed('table')).not.toBe(JSON.parse(first.stdout).seed);
  const derived = await seed('vpl');
  expect(await seed('gradescope')).toBe(derived);
  writeFileSync('a.py', DOUBLE + SQUARE);
  expect(await seed('gradescope')).not.toBe(derived);
});

test('a flagged mark waits until she has seen it, and her words stay', async () => {
  enter('worksheets');
  const moodle = (who, file) => `${who}_assignsubmission_file/${file}`;
  writeFileSync(
    'c.zip',
    zip({
      [moodle('Léa Martin_101', 'tp.py')]: DOUBLE,
      [moodle('Léa Martin_101', 'suite.zip')]: 'PK damaged',
      [moodle('Tom Petit_103', 'tp.py')]: DOUBLE + SQUARE,
    }),
  );
  const line = 'grade calcul.js c.zip --worksheet feedback.csv --format pronote --out r';
  const { stdout, stderr } = await run(line);
  const [lea, tom] = rowsOf('r/feedback-notes.csv');
  expect([stdout, lea]).toEqual(['\n20\n', rowsOf('feedback.csv')[0]]);
  expect(stderr).toMatch(/Léa Martin[^]*--reviewed/);
  expect(tom.at(-1)).toMatch(/20 \/ 20 \[\/nsi \w+] Tom, viens me voir lundi : tiers-temps\.$/);
  for (const file of ['Lea-Martin.html', 'index.html', 'notes.csv'])
    expect(read(`r/${file}`)).toMatch(/provisional mark/i);

  expect((await run(`${line} --reviewed`)).stdout).toBe('13,33\n20\n');
  expect(rowsOf('r/feedback-notes.csv')[0][4]).toBe('13,33');
  expect(read('r/Lea-Martin.html')).not.toMatch(/provisional mark/i);

  const edited = read('r/feedback-notes.csv')
    .replace(']"', '] Bravo."')
    .replace('"13,33"', '"13,00"');
  writeFileSync('r/feedback-notes.csv', edited);
  await run(`${line} --reviewed`);
  expect(rowsOf('r/feedback-notes.csv')[0][4]).toBe('13,00');
  expect(read('r/feedback-notes.csv')).toContain('] Bravo.');

  const annotated = edited.replace('Tom Petit', 'Tom Petit (PAP)');
  writeFileSync('r/feedback-notes.csv', annotated);
  await run(`${line} --reviewed`);
  expect(read('r/feedback-notes-edited-1.csv')).toBe(annotated);
});

test('Moodle’s ampersands, decimals and dated rows', async () => {
  enter('worksheets');
  const fill = async (sheet, ...names) => {
    writeFileSync(
      'c.zip',
      zip(
        Object.fromEntries(
          names.map((name) => [`${name}_assignsubmission_file/d.py`, DOUBLE + SQUARE]),
        ),
      ),
    );
    const { stderr } = await run(`grade calcul.js c.zip --worksheet ${sheet}.csv`);
    return { stderr, rows: rowsOf(`${sheet}-notes.csv`) };
  };
  const teams = await fill('ampersand', 'Tom  Zoé_8', 'Léo amp; Max_9');
  expect(teams.rows.map((row) => row[5])).toEqual(['', '20,00', '', '20,00']);
  expect((await fill('one-decimal', 'Léa Martin_41')).rows[0][3]).toBe('20,00');
  const dated = await fill('dated-rows', 'Léa Martin_41', 'Tom Petit_42', 'Zoé Roux_43');
  expect(dated.stderr).toMatch(/tick the box.*: Léa Martin, Tom Petit$/m);
});

test('her own files in --out stay, run after run, and ours are replaced', async () => {
  mkdirSync('r');
  const hers = ['index.html', 'Ana-Roux.html', 'results.json'];
  for (const name of hers) writeFileSync(`r/${name}`, 'À moi');
  await run('grade calcul.js c.zip --out r');
  const names = readdirSync('r');
  expect((await run('grade calcul.js c.zip --out r')).stderr).toContain('index.nsi.html');
  expect(hers.map((name) => read(`r/${name}`))).toEqual(['À moi', 'À moi', 'À moi']);
  expect(readdirSync('r')).toEqual(names);
});

test('a second assignment does not replace the first', async () => {
  await run('grade calcul.js c.zip --book b.json');
  const before = read('b.json');
  const other = 'def tri(t):\n    return sorted(t)\n';
  writeFileSync('d.zip', zip({ 'Zoé Blanc.py': other, 'Ana Roux.py': other }));
  expect((await nsi('grade calcul.js d.zip --book b.json')).status).toBe(2);
  expect(read('b.json')).toBe(before);
});

test.each([
  ['one bears the starter’s name', { 'calcul.py': DOUBLE, 'b.py': SQUARE }, [['p', 20, false]]],
  [
    'one imports the other',
    { 'a.py': `import b\n${DOUBLE}${SQUARE}`, 'b.py': 'N = 2' },
    [['p', 20, false]],
  ],
  ['nothing proves it', { 'a.py': DOUBLE, 'b.py': SQUARE }, [['p', 20, true]]],
  [
    'not if one did nothing',
    { 'a.py': DOUBLE, 'b.py': 'print(1)' },
    [
      ['a', 13.33],
      ['b', 0],
    ],
  ],
])('a zip of modules is one copy: %s', async (_, files, expected) => {
  writeFileSync('p.zip', zip(files));
  const found = await marks('grade calcul.js p.zip');
  expect(found.map((row) => row.slice(0, expected[0].length))).toEqual(expected);
});

test('a book moves to another Run and other names, with her decisions', async () => {
  const grid = 'def grille():\n    return [[0] * 7 for _ in range(6)]\n';
  writeFileSync('a.py', grid);
  await run('grade connect4 a.py --stage 2 --book b.json');
  await run('book b.json --pupil a --task genere_grille=0,5');
  const { copies } = await json('book b.json --stage 1 --rename genere_grille=grille');
  expect(copies[0].tasks.map(({ id, status }) => [id, status])).toEqual([
    ['grille', 'passed'],
    ['affiche_grille', 'missing'],
  ]);
  expect(copies[0].decisions).toMatchObject([{ name: 'grille', points: 0.5 }]);
});

test('alike copies are paired, in whatever order their functions come', async () => {
  enter('alike');
  await run('grade calcul.js un.py deux.py --out r');
  expect(read('r/index.html')).toContain('100% in common');
});

test.each([
  ['double', ['double']],
  ['double|carre', ['double', 'carre']],
])('a task that is hers to mark is still to do: %s', async (ids, toDo) => {
  writeFileSync(
    'calcul.js',
    EXERCISE.replace(new RegExp(`id: '(${ids})',`, 'g'), '$& byHand: true,'),
  );
  const { copies } = await json('grade calcul.js c.zip --book b.json');
  expect(copies[0]).toMatchObject({ mark: null, review: false, toDo });
  expect((await json('book b.json --pupil Zoé --task double=1,carre=1')).copies[0].mark).toBe(
    13.33,
  );
});
