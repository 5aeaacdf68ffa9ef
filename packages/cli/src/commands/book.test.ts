import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { parse } from 'csv-parse/sync';
import { zip } from '@nsi/build/copies';
import { beforeEach, expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

const EXERCISE = `
const cases = (right) => [1, 2, 3, 4, 5, 6].map((n) => ({ args: [n], expected: right(n) }));
export default {
  id: 'calcul',
  tasks: [
    { id: 'double', points: 12, cases: cases((n) => 2 * n) },
    { id: 'pair', points: 8, cases: cases((n) => n % 2 === 0) },
  ],
};`;
const program = (pair) => `def double(n):\n    return 2 * n\n\ndef pair(n):\n    return ${pair}\n`;
const [RIGHT, NEAR, CONSTANT] = ['n % 2 == 0', 'n in (2, 4)', 'False'].map(program);
const moodle = (name, id) => `${name}_${id}_assignsubmission_file/jeu.py`;

const read = (path) => readFileSync(path, 'utf8');
const number = (text) => (text === '' ? null : Number(text.replace(',', '.')));
async function run(...args) {
  const result = await nsi(args, { env: { LANG: 'fr' } });
  expect(result.status, result.stderr).toBe(0);
  return result;
}
const grade = (...args) => run('grade', 'calcul.js', '--book', '1A.json', ...args);
const book = (...args) => run('book', '1A.json', ...args);
const rows = async () => JSON.parse((await book('--format', 'json')).stdout).copies;
const marks = async () => (await rows()).map(({ name, mark }) => [name, mark]);

beforeEach(() => {
  enterScratchFolder();
  writeFileSync('calcul.js', EXERCISE);
  writeFileSync('retard.py', RIGHT);
  const copies = {
    [moodle('Léa Martin', 1)]: NEAR,
    [moodle('Tom Petit', 2)]: CONSTANT,
    [moodle('Ana Blanc', 3)]: RIGHT,
  };
  writeFileSync('travaux.zip', zip(copies));
});

test('her evening: every decision lasts, and the outputs agree', async () => {
  writeFileSync(
    'liste.csv',
    'Classe 1A\n\nNom;Prénom\nBLANC;Ana\nMARTIN;Léa\nNOIR;Max\nPETIT;Tom\nROUX;Zoé\n',
  );
  const names = ['Léa Martin', 'Tom Petit', 'Ana Blanc', 'Zoé Roux', 'Max Noir'];
  const sheet = names.map((name, at) => `Participant ${at + 1},${name},,"20,00",`);
  writeFileSync(
    'moodle.csv',
    ['Identifiant,Nom complet,Note,Note maximale,Feedback par commentaires', ...sheet].join('\n'),
  );

  await grade('travaux.zip', '--partial', '50');
  expect(await marks()).toEqual([
    ['Ana Blanc', 20],
    ['Léa Martin', 14.67],
    ['Tom Petit', 12],
  ]);
  await book('--criterion', 'Oral=4', '--roster', 'liste.csv');
  await book('--pupil', 'Ana', '--mark', '16,5', '--comment', 'Très <b>bien</b>');
  await book('--pupil', 'martin lea', '--score', 'Oral=3');
  await book('--pupil', 'Tom', '--task', 'pair=2', '--score', 'Oral=2,5');
  await grade('retard.py', '--pupil', 'Zoé Roux');
  await book('--pupil', 'Zoé', '--score', 'Oral=4');
  await grade('retard.py', '--pupil', 'Tom Petit');
  await book('--points', 'double=6');
  expect((await grade('travaux.zip')).stderr).toContain('Tom Petit');
  await grade();
  expect((await book('--format', 'pronote')).stdout).toBe('16,5\n12,97\nN.Rdu\n\n20\n');
  const { stdout } = await book(
    '--reviewed',
    '--out',
    'notes',
    '--worksheet',
    'moodle.csv',
    '--format',
    'pronote',
  );

  const expected = [16.5, 12.97, null, 11.67, 20];
  const { copies } = JSON.parse(read('notes/results.json'));
  expect(copies.map(({ mark }) => mark)).toEqual(expected);
  expect(copies.map(({ autoMark }) => autoMark)).toEqual([20, 12.39, null, 20, 20]);
  expect(copies.map(({ review }) => review)).toEqual([false, false, false, false, false]);
  expect(stdout).toBe('16,5\n12,97\nN.Rdu\n11,67\n20\n');
  const csv = parse(read('notes/notes.csv'), { delimiter: ';', bom: true, columns: true });
  expect(csv.map(({ Note }) => number(Note))).toEqual(expected);
  const filled = parse(read('notes/moodle-notes.csv'), { columns: true });
  expect([2, 0, 4, 1, 3].map((at) => number(filled[at].Note))).toEqual(expected);
  expect(filled[2]['Feedback par commentaires']).toContain('Très &lt;b&gt;bien');
  const shown = ['16,5 / 20', '12,97 / 20', '11,67 / 20', '20 / 20'];
  expect(read('notes/classe.impression.html').match(/(?<="mark">)[^<]+/g)).toEqual(shown);
  expect(read('notes/index.html').match(/(?<=<strong>)[\d,]+ \/ 20/g)).toEqual(shown);
  expect(read('notes/MARTIN-Lea.html')).toContain('"mark">12,97 / 20');

  await book('--pupil', 'Tom', '--clear', 'pair', '--reviewed');
  await book('--pupil', 'Ana', '--clear');
  await book('--clear', 'Oral,double,partial,roster', '--out-of', '10');
  expect((await rows()).map(({ mark, review }) => [mark, review])).toEqual(
    [10, 6, 10, 10].map((mark) => [mark, false]),
  );
});

test('a book holds her corrigé and its names, and regrades the class when she edits it', async () => {
  const define = (name, result, ofSix) =>
    `def ${name}(n):\n    '''\n    >>> ${name}(6)\n    ${ofSix}\n    '''\n    return ${result}\n`;
  const corrige = (...pair) => define('deux_fois', '2 * n', 12) + define('pair', ...pair);
  writeFileSync('corrigé.py', corrige('n % 2 == 0', 'True'));
  await run(
    'grade',
    'corrigé.py',
    'travaux.zip',
    '--book',
    '1A.json',
    '--rename',
    'deux_fois=double',
    '--points',
    'deux_fois=3,pair=1',
  );
  await book('--pupil', 'Tom', '--task', 'pair=0,5');
  renameSync('corrigé.py', 'ailleurs.py');
  await book('--regrade');
  expect(await marks()).toEqual([
    ['Ana Blanc', 20],
    ['Léa Martin', 15],
    ['Tom Petit', 17.5],
  ]);
  writeFileSync('corrigé.py', corrige('n in (2, 4)', 'False'));
  await run('grade', 'corrigé.py', 'retard.py', '--book', '1A.json', '--pupil', 'Zoé Roux');
  expect(Object.fromEntries(await marks())).toMatchObject({
    'Ana Blanc': 15,
    'Léa Martin': 20,
    'Zoé Roux': 15,
  });
});

test('a group shares a mark, which she changes for one or for all', async () => {
  await grade('travaux.zip');
  await book('--group', 'Zoé Roux, Léa Martin');
  await book('--pupil', 'Zoé', '--whole-group', '--task', 'pair=4');
  expect((await book('--pupil', 'Léa', '--mark', '17')).stderr).toContain('Zoé Roux');
  expect(await marks()).toEqual([
    ['Ana Blanc', 20],
    ['Léa Martin', 17],
    ['Tom Petit', 12],
    ['Zoé Roux', 16],
  ]);
});

test('a Moodle team’s mark goes to each member’s row, and one may have her own', async () => {
  const members = [
    ['Léa Martin', 'Groupe A'],
    ['Tom Petit', 'Groupe A'],
    ['Zoé Roux', 'Groupe B'],
  ];
  const sheet = members.map(
    ([name, group], at) => `Participant ${at + 1},${name},${group},,"20,00"`,
  );
  writeFileSync(
    'moodle.csv',
    ['Identifiant,Nom complet,Groupe,Note,Note maximale', ...sheet].join('\n'),
  );
  writeFileSync('equipes.zip', zip({ [moodle('Groupe A', 3)]: NEAR }));
  await grade('equipes.zip', '--worksheet', 'moodle.csv');
  await book('--pupil', 'Tom', '--mark', '9', '--worksheet', 'moodle.csv');
  const filled = parse(read('moodle-notes.csv'), { columns: true });
  expect(filled.map(({ Note }) => number(Note))).toEqual([12, 9, null]);
});

test('commands at once lose none of each other’s changes', async () => {
  await Promise.all([grade('travaux.zip'), grade('retard.py', '--pupil', 'Zoé Roux')]);
  const pupils = ['Ana', 'Léa', 'Tom', 'Zoé'];
  await Promise.all([grade(), ...pupils.map((name) => book('--pupil', name, '--comment', name))]);
  expect((await rows()).map(({ comment, mark }) => [comment, mark])).toEqual([
    ['Ana', 20],
    ['Léa', 12],
    ['Tom', 12],
    ['Zoé', 20],
  ]);
  expect(readdirSync('.').filter((name) => name.includes('1A'))).toEqual(['1A.json']);
});

test('a refusal names its cause, and leaves the book as it is', async () => {
  await grade('travaux.zip', 'retard.py');
  const sound = read('1A.json');
  writeFileSync('retard.py', NEAR);
  const refusals = [
    ['grade calcul.js retard.py --book 1A.json', 'Say whose this one is: --pupil'],
    ['grade calcul.js travaux.zip --book 1A.json --seed 0', 'For --seed 0, make another'],
    ['grade connect4 travaux.zip --book 1A.json', 'for the exercise "calcul"'],
    ['grade calcul.js travaux.zip --book 1A.json --format vpl', 'expected 1 copy'],
    ['book 1A.json --mark 12', 'add --pupil'],
    ['book 1A.json --clear', 'add --pupil'],
    ['book 1A.json --pupil Ana --comment Bien --mark 21', 'from 0 to 20'],
    ['book 1A.json --pupil Ana --task pair', 'name=points'],
    ['book 1A.json --pupil Personne --mark 1', 'No pupil'],
    ['book 1A.json --round 1 --roster absente.csv', 'no such file'],
    ['book 1A.json --regrade', 'nsi grade FILE --book'],
    ['book 1A.json --round 1', 'is damaged', sound.slice(0, -20)],
    ['grade calcul.js travaux.zip --book 1A.json', 'is damaged', ''],
    ['book 1A.json --round 1', 'later version', sound.replace('"format":2', '"format":3')],
  ];
  for (const [command, cause, text = sound] of refusals) {
    writeFileSync('1A.json', text);
    const { status, stderr } = await nsi(command);
    expect([status, stderr, read('1A.json')]).toEqual([2, expect.stringContaining(cause), text]);
  }
});

test('--partial and --format pronote need no book', async () => {
  const { stdout } = await run(
    'grade',
    'calcul.js',
    'travaux.zip',
    '--partial',
    '50',
    '--format',
    'pronote',
  );
  expect([stdout, readdirSync('.').length]).toEqual(['20\n14,67\n12\n', 3]);
});

test('a notes.csv that was edited by hand is set aside, and no other', async () => {
  mkdirSync('notes');
  await run('grade', 'calcul.js', 'travaux.zip', '--out', 'notes');
  await run('grade', 'calcul.js', 'retard.py', '--out', 'notes');
  expect(existsSync('notes/notes-modifiees-1.csv')).toBe(false);
  for (const [rank, given] of [
    [1, '17'],
    [2, '18'],
  ]) {
    const edited = read('notes/notes.csv').replace('retard;20', `retard;${given}`);
    writeFileSync('notes/notes.csv', edited);
    const { stderr } = await run('grade', 'calcul.js', 'retard.py', '--out', 'notes');
    expect([read(`notes/notes-modifiees-${rank}.csv`), stderr]).toEqual([
      edited,
      expect.stringContaining(`notes-modifiees-${rank}.csv`),
    ]);
  }
});
