import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { zip } from '@nsi/build/copies';
import { parse } from 'csv-parse/sync';
import { beforeEach, expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

const EXERCISE = `export default {
  id: 'calcul',
  tasks: [{ id: 'double', points: 1, cases: [1, 2].map((n) => ({ args: [n], expected: 2 * n })) }],
};`;
const [RIGHT, WRONG] = ['def double(n):\n    return 2 * n\n', 'def double(n):\n    return n\n'];

async function run(line, ...more) {
  const result = await nsi([...line.split(' '), ...more]);
  expect(result.status, result.stderr).toBe(0);
  return result;
}
function grade(copies, flags) {
  writeFileSync('c.zip', zip(copies));
  return run(`grade calcul.js c.zip --book b.json ${flags}`);
}
const inMoodle = (who) => `${who}_assignsubmission_file/a.py`;
const column = async (flags = '', ...more) =>
  (await run(`book b.json --format pronote ${flags}`.trim(), ...more)).stdout
    .split('\n')
    .slice(0, -1);
const gradesIn = (name) =>
  parse(readFileSync(`${name}-notes.csv`), { bom: true, columns: true }).map((row) => row.Note);

beforeEach(() => {
  enterScratchFolder();
  writeFileSync('calcul.js', EXERCISE);
  cpSync(new URL('../../fixtures/who', import.meta.url), '.', { recursive: true });
});

test('a name within another takes neither its mark nor its row', async () => {
  const copies = { [inMoodle('Jean-Paul Martin_102')]: RIGHT, [inMoodle('Tom Petit_103')]: WRONG };
  await grade(copies, '--roster martin.csv --worksheet martin-worksheet.csv --confirm');
  expect(gradesIn('martin-worksheet')).toEqual(['', '20,00', '0,00']);
  expect(await column()).toEqual(['N.Rdu', '0']);
});

test('a near name gives no mark until it is confirmed', async () => {
  const copies = { 'paul.py': RIGHT, 'petit.py': WRONG };
  const { stderr } = await grade(copies, '--roster martin.csv');
  expect(stderr).toContain('--confirm');
  expect(await column()).toEqual(['', '']);
  expect(await column('--confirm --pupil Tom')).toEqual(['', '0']);
  expect(await column('--confirm')).toEqual(['20', '0']);
});

test('homonyms keep their marks when the list is sorted again, or comes as a workbook', async () => {
  await grade({ 'lea_a.py': RIGHT, 'lea_b.py': WRONG }, '--roster homonyms-1.csv');
  await run('book b.json --pupil lea_a --owner', 'MARTIN Léa (p1)');
  await run('book b.json --pupil lea_b --owner', 'MARTIN Léa (p2)');
  expect(await column()).toEqual(['20', '0', 'N.Rdu']);
  expect(await column('--roster homonyms-2.csv')).toEqual(['0', 'N.Rdu', '20']);
  expect(await column('--roster homonyms-1.csv')).toEqual(['20', '0', 'N.Rdu']);
  expect(await column('--roster homonyms.xlsx')).toEqual(['0', 'N.Rdu', '20']);
});

test.each([
  ['remark.txt', ['ROUX Zoé', 'MARTIN Léa', 'DURAND Éric', 'PETIT Tom'], []],
  ['blank-after-first.txt', ['ADAM Léa', 'DUPONT Paul', 'DURAND Zoé'], []],
  ['odd-names.csv', ['MARTIN Martin', 'LIST Anna', 'SAINT PAUL Paul'], []],
  ['bareme.csv', ['PREMIER Alix', 'SECOND Lou', 'TROISIEME Sam'], ['line 2', 'line 3']],
])('%s gives a line a pupil, with her name beside it', async (list, names, skipped) => {
  const { stdout, stderr } = await grade({ 'x.py': RIGHT }, `--roster ${list} --format pronote`);
  expect(stdout).toBe('N.Rdu\n'.repeat(names.length));
  expect(stderr.match(/(?<=N\.Rdu +)\S.*/g)).toEqual(names);
  expect(stderr.match(/line \d+/g) ?? []).toEqual(skipped);
});

test.each(['l-cp850.csv', 'l-mac_roman.csv'])('%s is refused for its encoding', async (list) => {
  writeFileSync('x.py', RIGHT);
  const { status, stderr } = await nsi(`grade calcul.js x.py --roster ${list}`);
  expect(status).not.toBe(0);
  expect(stderr).toMatch(/line 1 .*encoding/);
});

test('a list’s teaching groups give nobody a mark, and can be refused', async () => {
  await grade({ 'acacia_ines.py': RIGHT }, '--roster liste-demi-groupes.csv');
  expect(await column()).toEqual(['20', '', '', '', '']);
  expect(await column('--clear proposals')).toEqual(['20', ...Array(4).fill('N.Rdu')]);
});

test('a worksheet that is replaced leaves nothing behind', async () => {
  const copies = { [inMoodle('Inès Acacia_301')]: RIGHT, [inMoodle('Ali Diop_303')]: WRONG };
  await grade(copies, '--roster liste-equipes.csv --worksheet equipes.csv');
  expect(gradesIn('equipes').join('')).toBe('');
  const lines = await column('--worksheet solo.csv');
  expect(gradesIn('solo')).toEqual(['20,00', '', '0,00', '']);
  expect(lines.filter((line) => line !== 'N.Rdu')).toEqual(['20', '0']);
});

test('a member leaves Moodle’s team, and another hands in her own copy', async () => {
  const copies = { [inMoodle('Groupe 1_3')]: RIGHT, [inMoodle('Groupe 2_1')]: WRONG };
  await grade({ ...copies, [inMoodle('Groupe 10_2')]: WRONG }, '--worksheet equipes.csv');
  expect(gradesIn('equipes').slice(0, 5)).toEqual(['20,00', '20,00', '0,00', '0,00', '0,00']);
  await run('book b.json --pupil Hugo --clear group');
  writeFileSync('late.py', RIGHT);
  await run('grade calcul.js late.py --book b.json --worksheet equipes.csv --pupil', 'Tom Petit');
  expect(gradesIn('equipes').slice(0, 5)).toEqual(['20,00', '', '0,00', '20,00', '0,00']);
});

test('another book gives its pupils, and proposes its groups', async () => {
  await grade({ 'paul_martin.py': WRONG }, '--roster martin.csv');
  await run('book b.json --group Paul,Tom');
  writeFileSync('tom_petit.py', RIGHT);
  const line = 'grade calcul.js tom_petit.py --roster b.json --format pronote';
  expect((await run(line)).stdout).toBe('\n20\n');
  expect((await run(`${line} --confirm`)).stdout).toBe('20\n20\n');
});
