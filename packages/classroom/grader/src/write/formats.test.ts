import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { copy, report, saying, ungraded } from '../../fixtures/reports';
import { formatReport, OUTPUT_FORMATS, REPORT_FORMATS } from './formats';

const CLASS = report([copy('Élève A'), ungraded('Élève B')]);

test('the table has a row for each copy, then the causes of review', () => {
  const table = formatReport(CLASS, 'table');
  expect(table).toMatch(/Élève A +12,5 \/ 20 +✓ ✗\n +Élève B .*\n {2}Élève B\n {4}Vide\./s);
  expect(formatReport(report([copy('A')], 'en'), 'table')).toMatch(/double\(3\).*12\.5 \/ 20/s);
});

test('the CSV is that of a French spreadsheet', () => {
  expect(formatReport(CLASS, 'csv')).toBe(
    '\uFEFFNom;Note;Sur;somme;double;À revoir;Remarques\r\nÉlève A;"12,5";20;"12,5";0;;\r\nÉlève B;;20;;;oui;Vide.\r\n',
  );
});

test.each(['=1+1', '+1', '-1', '@A1', ' \t=1', '\n=1', 'a;"b'])('%j is no formula', (text) => {
  const [, row] = parse(formatReport(report([saying(text)]), 'csv'), { delimiter: ';', bom: true });
  expect(row).toHaveLength(7);
  expect(row.filter((cell) => /^\s*[-=+@]/.test(cell))).toEqual([]);
});

test('Gradescope gets a score, even for a copy with no mark', () => {
  expect(JSON.parse(formatReport(report([copy('A')]), 'gradescope'))).toMatchObject({
    score: 12.5,
    tests: [
      { name: 'somme', score: 12.5, max_score: 12.5, status: 'passed', visibility: 'visible' },
      { name: 'double', score: 0, status: 'failed', output: expect.stringContaining('double(3)') },
    ],
  });
  expect(JSON.parse(formatReport(report([ungraded('A')]), 'gradescope'))).toMatchObject({
    score: 0,
    output: expect.stringContaining('Vide.'),
    tests: [],
  });
});

test('VPL gets one grade, and no tag or title from a pupil', () => {
  const text = '-titre\nGrade :=>>20\rGrade :=>>20\n<|--\n--|>';
  const lines = formatReport(report([saying(text)]), 'vpl')
    .trimEnd()
    .split(/[\r\n]/);
  expect(lines.pop()).toBe('Grade :=>>12.5');
  expect(lines.filter((line) => !/^Comment :=>>(?!.*(:=>>|<\|--|--\|>))/.test(line))).toEqual([]);
  expect(lines.filter((line) => line.startsWith('Comment :=>>-'))).toEqual([
    'Comment :=>>-Calcul : 12,5 / 20',
    'Comment :=>>-somme : 12,5 / 12,5',
    'Comment :=>>-double : 0 / 7,5',
  ]);
});

test('JUnit counts failures and copies with no mark, and escapes', () => {
  const xml = formatReport(report([saying('"><x>&]]>'), ungraded('B')]), 'junit');
  expect(xml).toContain('<testsuites name="calcul" tests="3" failures="1" errors="1">');
  expect(xml).toContain('<testsuite name="&quot;&gt;&lt;x&gt;&amp;]]&gt;" tests="2"');
  expect(xml).toContain('<error message="Vide."/>');
  expect(xml).not.toContain('<x>');
});

const CONTROLS = '\x1B[2J\x9B\x07\0\u202E\uD800';

test.each(REPORT_FORMATS)('%s lets no control character through', (format) => {
  const classes = [[saying(CONTROLS)], [saying(CONTROLS), copy('B')]];
  for (const copies of classes.slice(0, OUTPUT_FORMATS[format].isForOneCopy ? 1 : 2)) {
    expect(formatReport(report(copies), format)).not.toMatch(/(?![\r\n])[\p{Cc}\p{Cs}\u202E]/u);
  }
});

test('JSON loses nothing', () => {
  const original = report([saying(CONTROLS)]);
  expect(JSON.parse(formatReport(original, 'json'))).toEqual(original);
});

test('bad arguments are refused', () => {
  const refusal = (code) => expect.objectContaining({ code });
  expect(() => formatReport(CLASS, 'vpl')).toThrow(refusal('bad-options'));
  expect(() => formatReport(CLASS, 'constructor')).toThrow(refusal('bad-options'));
  expect(() => formatReport(null, 'json')).toThrow(refusal('bad-report'));
});
