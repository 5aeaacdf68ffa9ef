import { expect, test } from 'vitest';
import { copy, report } from '../../fixtures/reports';
import { parseWorksheet, worksheetNotes } from './index';

/** `copies` has a mark for each `name` or `name#id`. `@` is where a row's grade is. */
function fill(lines, copies) {
  const marked = Object.entries(copies).map(([key, mark]) => {
    const [name, moodleId] = key.split('#');
    return copy(name, { mark, moodleId });
  });
  const sheet = Buffer.from(lines.join('\n').replaceAll('@', ''));
  const result = parseWorksheet(sheet).fill(report(marked));
  const column = lines
    .find((line) => line.includes('@'))
    .split(',')
    .indexOf('@');
  const grades = `${result.bytes}`
    .split('\n')
    .slice(1)
    .map((line) => line.split(',')[column]);
  return { ...result, grades, notes: worksheetNotes(result).map(({ en }) => en) };
}

const TEAMS = [
  'Identifier,Full name,Group,Grade',
  "Participant 1,Léa Martin,L'équipe_1,@",
  "Participant 2,Tom Roux,L'équipe_1,@",
  'Participant 3,Zoé Petit,Default group,@',
  'Participant 4,Ali Diop,B,@',
];
const PUPILS = [
  'Identifier,Full name,Grade',
  'Participant 1,Léa Martin,@',
  'Participant 2,Tom Roux,@',
  'Participant 3,Zoé Roux,@',
];

test('gives a group’s mark to its members, and not to whoever has its number', () => {
  const { grades, notes } = fill(TEAMS, { 'Léquipe 1#4': 15, 'Default group': 8, 'C#3': 1 });
  expect(grades).toEqual(['15.00', '15.00', '8.00', '']);
  expect(notes).toEqual([
    'Copies matched by name: Léquipe 1 → Léa Martin, Tom Roux | Default group → Zoé Petit',
    'Copies with no row of their own in the worksheet: C',
  ]);
});

test.each([
  ['Identifier,Group,Grade', 'Participant 1,A,@', 'Participant 2,B,@'],
  ['ID,Gruppe,Bewertung,Bestwertung', 'Teilnehmer/in1,A,@,20.00', 'Teilnehmer/in2,B,@,20.00'],
])('finds the groups under %s', (...lines) => {
  expect(fill(lines, { 'A#2': 15, 'Z#1': 3 }).grades).toEqual(['15.00', '']);
});

test('does not choose between groups that Moodle spells alike', () => {
  const lines = ['Identifier,Group,Grade', 'Participant 1,1/2,@', 'Participant 2,12,@'];
  expect(fill(lines, { '12#1': 15 }).grades).toEqual(['', '']);
});

test('never fills a row on a number whose name disagrees', () => {
  const { grades, unmatched } = fill(PUPILS, { 'Groupe A#1': 5, 'ROUX Tom#2': 6, 'Léa Roux#3': 7 });
  expect([grades, unmatched]).toEqual([
    ['', '6.00', ''],
    ['Groupe A', 'Léa Roux'],
  ]);
});

test('trusts the number when the marking is anonymous', () => {
  expect(fill(PUPILS, { 'Participant#2': 6 }).grades).toEqual(['', '6.00', '']);
});

test('matches a loose file by name when only one row fits, and only one file', () => {
  expect(fill(PUPILS, { lea_martin: 5, roux: 6, jeu: 7 }).grades).toEqual(['5.00', '', '']);
  expect(fill(PUPILS, { lea_martin: 5, martin_lea: 6 }).grades).toEqual(['', '', '']);
  expect(fill(PUPILS, { lea_martin_v2: 6 }).grades).toEqual(['', '', '']);
  expect(fill(PUPILS, { tp2_lea_martin: 5, tp2_tom_roux: 6 }).grades).toEqual(['5.00', '6.00', '']);
});

test.each([
  'Identifier,Name,Grade,Maximum Grade,Grade can be changed|Yes|No',
  'Identifiant,Nom complet,Note,Note maximale,La note peut être modifiée|Oui|Non',
  'ID,Name,Bewertung,Bestwertung,Bewertung kann geändert werden|Ja|Nein',
])('leaves a locked row alone, and says so: %s', (words) => {
  const [header, yes, no] = words.split('|');
  const lines = [header, `Participant1,A,@,20.00,${yes}`, `Participant2,B,@,20.00,${no}`];
  expect(fill(lines, { 'A#1': 5, 'B#2': 6 })).toMatchObject({
    grades: ['5.00', ''],
    filled: ['A'],
    notes: ['Grades locked in Moodle, and so not written: B'],
  });
});

test('tells of the box to tick only for rows already graded, in a Moodle that is not English', () => {
  const rows = ['Participant1,@', 'Participant2,9.00'];
  const notes = (header, copies) => fill([header, ...rows], copies).notes.join();
  expect(notes('Identifiant,Note', { 'A#1': 5, 'B#2': 6 })).toMatch(/tick the box.*: B$/);
  expect(notes('Identifiant,Note', { 'A#1': 5 })).toBe('');
  expect(notes('Identifier,Grade', { 'B#2': 6 })).not.toContain('tick');
});
