import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { copy, passed, report, saying, ungraded } from '../../fixtures/reports';
import { parseWorksheet } from './worksheet';

const A = copy('A', { moodleId: '11', tasks: [passed] });
const COMMENT = '"[nsi] Calcul : 12,5 / 20 [/nsi 4fd9]"';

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
  expect(fill(sheet, copies)).toMatchObject({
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
  const { text, mixed } = fill(first.replace(']"', '] Après."'), [{ ...A, mark: 3 }]);
  expect(text).toMatch(/3\.00,"Avant\. \[nsi] Calcul : 3 \/ 20 \[\/nsi \w+] Après\."/);
  expect(mixed).toEqual([]);
});

test.each([
  ['[nsi] Calcul : 9,5 / 20', '', []],
  ['[nsi] Calcul : 9 / 20 Viens lundi.', ' Viens lundi.', ['A']],
  ['[nsi] Viens lundi : 3 / 4 à l’oral.', ' Viens lundi : 3 / 4 à l’oral.', ['A']],
])('drops only the old mark after a tag that is not closed: %s', (cell, kept, mixed) => {
  const result = fill(`Identifier,Grade,Feedback comments\nParticipant 11,,"${cell}"\n`);
  expect(result.text).toContain(`"[nsi] Calcul : 12,5 / 20 [/nsi 4fd9]${kept}"`);
  expect(result.mixed).toEqual(mixed);
});

test.each(['20', '20,0', '20,00000'])('reads a Moodle that writes its maximum as %s', (most) => {
  const header = 'ID,Name,Bewertung,Bestwertung,Änderbar,Geändert (Abgabe),Geändert (Bewertung)';
  const { text, alreadyGraded } = fill(`${header}\nTeilnehmer/in11,A,,"${most}",Ja,-,1. Mai\n`);
  expect(text).toMatch(/,A,"?12[.,]50"?,/);
  expect(alreadyGraded).toEqual(['A']);
});

describe('a sheet that she edited once it was filled', () => {
  const BLANK = 'Identifier,Name,Grade,Maximum grade,Feedback comments\nParticipant 11,A,,20.00,\n';
  const FILLED = fill(BLANK).text;
  const LOWER = [{ ...A, mark: 3 }];
  const over = (earlier, copies, sheet = BLANK) => {
    const filled = parseWorksheet(Buffer.from(sheet)).fill(report(copies), Buffer.from(earlier));
    return { ...filled, text: Buffer.from(filled.bytes).toString() };
  };

  test.each(['14.00', '13', '0'])('keeps the grade %s, given again or found in place', (grade) => {
    const edited = FILLED.replace('12.50', grade);
    for (const copies of [[A], LOWER]) {
      expect(fill(edited, copies)).toMatchObject({ text: edited, kept: ['A'], filled: [] });
      expect(over(edited, copies)).toMatchObject({ text: edited, kept: ['A'] });
    }
  });

  test('keeps a grade in a row that we had left blank, for that pupil only', () => {
    const edited = BLANK.replace('A,,', 'A,7,');
    expect(over(edited, []).text).toBe(edited);
    expect(over(edited.replace(',A,', ',B,'), []).text).toBe(BLANK);
  });

  test('takes our mark where she typed none, or emptied the cell', () => {
    const { text } = fill(BLANK, LOWER);
    expect(over(FILLED, LOWER).text).toBe(text);
    expect(over(FILLED.replace('12.50', ''), LOWER).text).toBe(text);
    expect(over(FILLED, [{ ...A, review: true }]).text).toBe(BLANK);
  });

  test('keeps what she typed between our tags, and only once', () => {
    const edited = FILLED.replace(' [/nsi', ' Viens lundi. [/nsi');
    const { text, mixed } = over(edited, LOWER);
    expect(text).toMatch(/3\.00,20\.00,"\[nsi] Calcul : 3 \/ 20 \[\/nsi \w+] Viens lundi\."/);
    expect([mixed, fill(edited, LOWER).text, over(text, LOWER).text]).toEqual([['A'], text, text]);
  });

  test('knows our text in an encoding that lacks some of its signs', () => {
    const again = (bytes, copies) => parseWorksheet(bytes).fill(report(copies));
    const faulty = { ...saying('1 → <2> 😀'), moodleId: '11', review: false };
    const { bytes } = again(iconv.encode(`${BLANK}Participant 12,Zoé,,20.00,`, 'cp1252'), [faulty]);
    expect(again(bytes, LOWER).mixed).toEqual([]);
  });
});
