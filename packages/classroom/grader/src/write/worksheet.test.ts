import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { copy, passed, report, saying, ungraded } from '../../fixtures/reports';
import { parseWorksheet } from './worksheet';

const A = copy('A', { moodleId: '11', tasks: [passed] });
const COMMENT = '"[nsi] Calcul : 12,5 / 20 [/nsi]"';

function fill(text, copies = [A]) {
  const { bytes, ...result } = parseWorksheet(Buffer.from(text)).fill(report(copies));
  return { text: Buffer.from(bytes).toString(), ...result };
}

describe.each([
  ['utf8', true],
  ['utf8', false],
  ['windows-1252', false],
  ['utf-16le', true],
  ['utf-16be', true],
])('in %s, with a mark: %s', (encoding, addBOM) => {
  test.each([
    [',', '\n'],
    [';', '\r\n'],
    ['\t', '\r'],
  ])('with %j and %j, nothing else changes', (delimiter, end) => {
    const sheet = (grade, comment) => {
      const rows = [
        [
          'Identifiant',
          '"Nom complet"',
          'Note',
          '"Note maximale"',
          '"Dernière modification (note)"',
          '"Feedback par commentaires"',
        ],
        ['Participant11', '"É ""A"",;\nB"', grade, '"20,00"', ' - ', comment],
        ['"Participant 111"', 'Élève', '', '"20,00"', '"-"', '""'],
      ];
      return iconv.encode(rows.map((row) => row.join(delimiter)).join(end), encoding, { addBOM });
    };
    const { bytes } = parseWorksheet(sheet('', '')).fill(report([A]));
    expect(bytes).toEqual(sheet(delimiter === ',' ? '"12,50"' : '12,50', COMMENT));
  });
});

test.each([
  ['Identifier,Grade,Maximum Grade\nParticipant 11,@,100.00\n', '62.50'],
  ['Identifier,Grade,Maximum grade\nParticipant 11,"@",7.00\n', '4.38'],
  ['sep=;\nDevoir 1\n\n NOTE ;identifiant\n@;Participant11\n;\n', '12,50'],
  ['ID,Name,Bewertung,Bestwertung,Status\nTeilnehmer/in11,A,@,10.00,Ja\n', '6.25'],
])('fills %j with %s', (sheet, grade) => {
  expect(fill(sheet.replace('@', '')).text).toBe(sheet.replace('@', grade));
});

test('completes a row that stops short', () => {
  const header = 'Identifier,Name,Grade,Date,Feedback comments\n';
  expect(fill(`${header}Participant 11,A\n`).text).toBe(
    `${header}Participant 11,A,12.50,,${COMMENT}\n`,
  );
});

test('keeps the teacher’s comment, and gives the same file when run again', () => {
  const first = fill('Identifier,Grade,Feedback comments\nParticipant 11,9.00,Bien.\n');
  expect(first.text).toContain('12.50,"Bien. [nsi] Calcul');
  expect(first.replaced).toEqual(['A']);
  expect(fill(first.text)).toEqual({ ...first, replaced: [] });
});

test('leaves blank a copy with no mark, and names those with no row of their own', () => {
  const sheet = 'Identifier,Grade\nParticipant 11,\nParticipant 12,\n';
  const copies = [
    ungraded('A', { moodleId: '11' }),
    copy('B', { moodleId: '12' }),
    copy('C', { moodleId: '12' }),
    copy('D', { moodleId: '1' }),
    copy('E'),
  ];
  expect(fill(sheet, copies)).toEqual({
    text: sheet,
    filled: [],
    replaced: [],
    unmatched: ['B', 'C', 'D', 'E'],
  });
});

test('a pupil’s text is neither a tag nor a cell', () => {
  const { text } = fill('Identifier,Grade,Feedback comments\nParticipant 11,,\n', [
    { ...saying('<b>",\n=1'), moodleId: '11', review: false },
  ]);
  expect(text).toMatch(/^Participant 11,12\.50,"\[nsi\][^"<\n]*&lt;b&gt;[^"<\n]*"\n$/m);
});

test.each([
  ['', 'the columns "Identifier" and "Grade"'],
  ['Nom;Note\nA;12\n', 'the columns "Identifier" and "Grade"'],
  ['Identifiant,Note\n', 'no "Participant" row'],
  ['Identifiant,Note,Barème\nParticipant1,,A\n', 'on a scale'],
  [
    'Identifiant,Note,Note maximale\nParticipant1,,vingt\n',
    'participant 1 must be a number, not "vingt"',
  ],
  ['Identifiant,Nom,Note\nParticipant1,A, B,,x\n', 'more cells than the header'],
])('refuses %j', (sheet, cause) => {
  expect(() => parseWorksheet(Buffer.from(sheet))).toThrow(cause);
});

test('keeps her words on both sides of ours, however often the mark changes', () => {
  const first = fill('Identifier,Grade,Feedback comments\nParticipant 11,,Avant.\n').text;
  const { text, mixed } = fill(first.replace('[/nsi]', '[/nsi] Après.'), [{ ...A, mark: 3 }]);
  expect(text).toContain('3.00,"Avant. [nsi] Calcul : 3 / 20 [/nsi] Après."');
  expect(mixed).toBeUndefined();
});

test.each([
  ['[nsi] Calcul : 9,5 / 20', '', undefined],
  ['[nsi] Calcul : 9 / 20 Viens lundi.', ' Viens lundi.', ['A']],
  ['[nsi] Viens lundi : 3 / 4 à l’oral.', ' Viens lundi : 3 / 4 à l’oral.', ['A']],
])('drops only the old mark after a tag that is not closed: %s', (cell, kept, mixed) => {
  const result = fill(`Identifier,Grade,Feedback comments\nParticipant 11,,"${cell}"\n`);
  expect(result.text).toContain(`"[nsi] Calcul : 12,5 / 20 [/nsi]${kept}"`);
  expect(result.mixed).toEqual(mixed);
});

test.each(['20', '20,0', '20,00000'])('reads a Moodle that writes its maximum as %s', (most) => {
  const header = 'ID,Name,Bewertung,Bestwertung,Änderbar,Geändert (Abgabe),Geändert (Bewertung)';
  const { text, alreadyGraded } = fill(`${header}\nTeilnehmer/in11,A,,"${most}",Ja,-,1. Mai\n`);
  expect(text).toMatch(/,A,"?12[.,]50"?,/);
  expect(alreadyGraded).toEqual(['A']);
});
