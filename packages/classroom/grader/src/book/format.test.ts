import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decided, marksOf, rowOf, task } from '../../fixtures/books';
import { addCopies, bookReport, parseBook, stringifyBook } from '.';

/** Written by the first release that had books. It is never written again. */
const GOLDEN = readFileSync(new URL('../../fixtures/golden.book.json', import.meta.url), 'utf8');

test('the golden book opens whole, with the same marks', () => {
  const book = parseBook(GOLDEN);
  expect(book).toMatchObject({ ...(JSON.parse(GOLDEN) as object), format: 2 });
  expect(parseBook(stringifyBook(book))).toEqual(book);
  expect(marksOf(book).map(([, mark]) => mark)).toEqual([14.5, 13.5, 20, 16.5, null, null, 0]);
  expect(bookReport(book).copies.filter(({ review }) => review)).toMatchObject([
    { name: 'DEUX Élève' },
  ]);
  expect(rowOf(book, 'un')).toMatchObject({ autoMark: 14.38, comment: 'Revoir « est_pair ».' });
});

test('its copies are still known by their digests', () => {
  const book = parseBook(GOLDEN);
  expect(
    addCopies(
      book,
      book.copies.map(({ copy }) => copy),
    ).unchanged,
  ).toHaveLength(4);
});

test('a field that a later release adds is kept through a change', () => {
  const later = GOLDEN.replace('"run":', '"more":1,"run":').replaceAll(
    '"digest":',
    '"more":1,"digest":',
  );
  const saved = stringifyBook(decided(parseBook(later), 'un', task('double', 1)));
  expect(saved.match(/"more":1/g)).toHaveLength(5);
});

test.each([
  ['"format":1', '"format":3', 'format 3, which needs a later version'],
  ['"kind":"nsi-book",', '', 'is no book'],
  ['"copies":[', '"copies":[[', 'is damaged'],
  ['"points":16.5', '"points":165', 'at pupils.3.decisions.0'],
  ['"id":"c2"', '"id":"c1"', 'at copies'],
  ['"round":0.25', '"round":0', 'at settings.round'],
  ['"reason":"wrong"', '"drawing":{"shapes":[1]}', 'at copies.3.result.tasks.1.drawing'],
])('a book where %s became %s is refused', (sound, damaged, cause) => {
  expect(() => parseBook(GOLDEN.replace(sound, damaged))).toThrow(cause);
});
