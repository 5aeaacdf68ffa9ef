import { expect, test } from 'vitest';
import {
  bookOf,
  comment,
  decided,
  mark,
  marksOf,
  REVIEWED,
  rowOf,
  task,
  work,
} from '../../fixtures/books';
import {
  addParticipants,
  assignCopy,
  bookReport,
  confirmCopies,
  findPupil,
  parseBook,
  recordResult,
  setClassList,
  stringifyBook,
} from '.';

const given = (book, copy, ...names) => assignCopy(book, findPupil(book, copy), names);
const listed = (book, group) =>
  setClassList(
    book,
    ['Léa', 'Tom'].map((name) => ({ name, group })),
  );
const HERS = [mark(5), comment('Pour Léa'), task('double', 1)];
const inTeam = (book, ...names) =>
  addParticipants(
    book,
    names.map((name, at) => ({ name, moodleId: String(at + 1), group: 'A' })),
  );

test.each([
  ['a group, with no list', bookOf(work('Léa')), (book) => given(book, 'Léa', 'Léa', 'Tom')],
  ['a group', listed(bookOf(work('Léa'))), (book) => given(book, 'Léa', 'Léa', 'Tom')],
  ['a confirmed column', listed(bookOf(work('Léa')), '1'), confirmCopies],
  ['a later list', bookOf(work('Léa')), (book) => confirmCopies(listed(book, '1'))],
  ['a newer worksheet', inTeam(bookOf(work('A')), 'Léa'), (book) => inTeam(book, 'Léa', 'Tom')],
])('a mate who joins by %s gets none of her decisions', (_, book, join) => {
  const joined = join(decided(book, 'Léa', ...HERS));
  expect(rowOf(joined, 'Léa')).toMatchObject({ mark: 5, comment: 'Pour Léa', review: false });
  expect(rowOf(joined, 'Tom')).toMatchObject({ mark: 20, mates: ['Léa'], decisions: [] });
});

test('what was decided on a group’s copy holds for all who are given it', () => {
  const book = decided(listed(bookOf(work('projet'))), 'projet', mark(5));
  expect(marksOf(given(book, 'projet', 'Léa', 'Tom')).flat()).toEqual(['Léa', 5, 'Tom', 5]);
});

test('her mark follows her to another copy, and waits there', () => {
  const book = decided(listed(bookOf(work('Léa', 6), work('Tom'))), 'Léa', mark(5));
  const group = given(book, 'Tom', 'Tom', 'Léa');
  expect(rowOf(group, 'Léa')).toMatchObject({ mark: 5, autoMark: 20, review: true });
  expect(rowOf(given(group, 'Tom'), 'Léa')).toMatchObject({ mark: 5, review: false });
});

test('a marked copy that goes to another pupil waits for a review', () => {
  const moved = given(decided(listed(bookOf(work('Léa'))), 'Léa', mark(5)), 'Léa', 'Tom');
  expect(rowOf(moved, 'Tom')).toMatchObject({ mark: 5, review: true });
  expect(rowOf(decided(moved, 'Tom', REVIEWED), 'Tom').review).toBe(false);
});

test('a review does not cover a doubt that a later grading brings', () => {
  const flagged = bookOf(work('Léa', 10, { review: true, notes: [{ fr: 'Un', en: 'One' }] }));
  const book = parseBook(stringifyBook(decided(flagged, 'Léa', REVIEWED)));
  const [{ copy, result }] = book.copies;
  const saying = (...notes) => recordResult(book, copy, { ...result, notes });
  expect(rowOf(saying('Un'), 'Léa').review).toBe(false);
  expect(rowOf(saying('Un', 'Deux'), 'Léa').review).toBe(true);
  expect(rowOf(decided(saying('Deux'), 'Léa', REVIEWED), 'Léa').review).toBe(false);
});

test('words that all the files share hide no proposal', () => {
  const book = setClassList(bookOf(work('tp2_martin'), work('tp2_binome2', 6), work('tp2_x')), [
    { name: 'MARTIN Léa' },
    { name: 'ROUX Zoé', group: '2' },
  ]);
  expect(bookReport(book).copies[0]).toMatchObject({ state: 'unsure', mark: null });
  expect(marksOf(confirmCopies(book)).map(([, one]) => one)).toEqual([20, 12, 20]);
});

test('a word that all the files have twice is nobody’s', () => {
  const book = listed(bookOf(work('tp1_1_lea'), work('tp1_1_tom', 6)));
  expect(marksOf(book).flat()).toEqual(['Léa', 20, 'Tom', 12]);
});
