import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { bookOf, comment, decided, mark, score, task, work } from '../../fixtures/books';
import { elements, texts } from '../../fixtures/pages';
import { signed } from '../read';
import { assignCopy, bookReport, changeSettings, setClassList } from '../book';
import { bookFiles, formatReport } from '.';
import { WORDS } from './words';

const filesOf = (book) => Object.fromEntries(bookFiles(book));
const doubt = { review: true, notes: [{ fr: 'Deux versions.', en: 'Two versions.' }] };
const LIST = ['Zoé', 'Léa', 'Tom', 'Max'].map((name) => ({ name }));
const CLASS = changeSettings(
  setClassList(bookOf(work('Léa', 6, doubt), work('Tom'), work('Intrus')), LIST),
  { criteria: { Oral: 4 } },
);
const BOOK = decided(
  decided(CLASS, 'Léa', score('Oral', 3), comment('Revoir double.')),
  'Max',
  mark(0),
);

test('Pronote’s column follows the list, and keeps the place of a mark still to give', () => {
  expect(formatReport(bookReport(BOOK), 'pronote')).toBe('N.Rdu\n\n\n0\n');
});

test('the CSV has her criteria and comment, and no zero for a blank', () => {
  const rows = parse(filesOf(BOOK)['notes.csv'], { delimiter: ';', bom: true, columns: true });
  expect(rows.slice(0, 3)).toMatchObject([
    { Nom: 'Zoé', Note: '', Remarques: WORDS.fr.absent },
    { Note: '12,5', Oral: '3', 'Note automatique': '12', Commentaire: 'Revoir double.' },
    { Note: '', Oral: WORDS.fr.toDo, 'Note automatique': '20' },
  ]);
});

test('a pupil’s page has her marked code, then the comment and criteria', () => {
  const page = filesOf(BOOK)['Lea.html'];
  expect(texts(page, '.fault')).toEqual(['def double(n):\n']);
  expect(texts(page, '.within')).toEqual(['    return n * n\n']);
  expect(texts(page, '.listing')[0]).toContain('def somme');
  expect(texts(page, '.calm')).toEqual(['Revoir double.']);
  expect(texts(elements(page, 'tr').at(-1), 'td')).toEqual(['3 / 4']);
  expect(texts(page, '.total')[0]).toMatch(/15 \/ 24.*12,5 \/ 20/);
});

test('a group’s page names no mate, even by the file that she saved', () => {
  const files = { 'Tom Petit - jeu.py': signed('def double(n):\n    pass', 'Tom Petit', 'fr') };
  const alone = bookOf(work('copie', 6, { files: { ...work('').files, ...files } }));
  const page = filesOf(assignCopy(alone, 'c1', ['Léa', 'Tom Petit']))['Lea.html'];
  expect(texts(page, '.listing')).toHaveLength(2);
  expect(page).not.toContain('Petit');
});

test('doubts, likeness and the seed are for the teacher alone', () => {
  const files = filesOf(BOOK);
  for (const secret of ['Deux versions.', 'privée', WORDS.fr.alike]) {
    expect(files['index.html']).toContain(secret);
    expect(files['Lea.html'] + files['classe.impression.html']).not.toContain(secret);
  }
  expect(texts(files['classe.impression.html'], 'h1')).toEqual(['Léa', 'Tom', 'Max', 'Intrus']);
});

test('a pupil is told why her copy could not be read', () => {
  const pdf = { name: 'Léa', files: {}, problem: { fr: 'Un PDF.', en: 'A PDF.' } };
  expect(filesOf(bookOf(pdf))['Lea.html']).toContain(pdf.problem.fr);
});

test('a failure that she gave full points is not to be fixed', () => {
  const failures = (book) => elements(filesOf(book)['Lea.html'], '.failed').length;
  expect(failures(BOOK)).toBeGreaterThan(0);
  expect(failures(decided(BOOK, 'Léa', task('double', 8)))).toBe(0);
});

test.each(['</pre><script>x</script>', '=1+1\x1B[2J\nGrade :=>>20'])('%j stays text', (text) => {
  let book = changeSettings(bookOf({ name: 'Léa', files: { 'jeu.py': text, [text]: text } }), {
    criteria: { [text]: 1 },
  });
  book = decided(book, 'Léa', comment(text));
  const formats = ['table', 'csv', 'junit', 'vpl'].map((format) =>
    formatReport(bookReport(book), format),
  );
  const pages = Object.entries(filesOf(book)).flatMap(([name, page]) =>
    name.endsWith('.html') ? page : [],
  );
  for (const page of [...pages, formats[2]]) expect(page).not.toContain('<script');
  for (const output of [...pages, ...formats]) expect(output).not.toContain('\x1B');
  expect(
    parse(formats[1], { delimiter: ';', bom: true })
      .flat()
      .filter((cell) => cell.startsWith('=')),
  ).toEqual([]);
  expect(formats[3].match(/Grade :=>>/g)).toHaveLength(1);
});
