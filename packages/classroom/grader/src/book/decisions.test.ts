import { expect, test } from 'vitest';
import { bookOf, comment, decided, mark, task, work } from '../../fixtures/books';
import { assignCopy, bookReport, decideForAll, failuresOf, findPupil } from '..';

const ALONE = bookOf(work('Ana', 6), work('Léa', 5), work('Max'));
const BOOK = assignCopy(ALONE, findPupil(ALONE, 'Léa'), ['Léa', 'Tom', 'Zoé']);
const forAll = (book, names, decision) =>
  decideForAll(
    book,
    names.split(' ').map((name) => findPupil(book, name)),
    decision,
  );
const column = (book, field) => bookReport(book).copies.map((row) => row[field]);
const deciders = ({ pupils, copies }) =>
  [...copies, ...pupils].flatMap((one) =>
    one.decisions.length ? (one.copy?.name ?? one.name) : [],
  );

test('a whole group decides as one, and part of a group each for herself', () => {
  const whole = forAll(BOOK, 'Ana Léa Tom Zoé', task('double', 4));
  expect(column(whole, 'mark')).toEqual([16, 16, 20, 16, 16]);
  expect(deciders(whole)).toEqual(['Ana', 'Léa']);
  const part = forAll(whole, 'Tom Zoé', task('double', 2));
  expect(column(part, 'mark')).toEqual([16, 16, 20, 14, 14]);
  const again = forAll(part, 'Léa Tom Zoé', task('double', 6));
  expect(column(again, 'mark')).toEqual([16, 18, 20, 18, 18]);
});

test('a comment is added once to each one’s own, and a whole mark stands', () => {
  const before = decided(decided(BOOK, 'Ana', comment('Bien'), mark(9)), 'Tom', comment('Seul'));
  const all = 'Ana Léa Tom Zoé';
  const after = [comment('Relis'), comment('Relis'), task('double', 8)].reduce(
    (book, decision) => forAll(book, all, decision),
    before,
  );
  const said = ['Bien\nRelis', 'Relis', undefined, 'Seul\nRelis', 'Relis'];
  expect(column(after, 'comment')).toEqual(said);
  expect(column(after, 'mark')).toEqual([9, 20, 20, 20, 20]);
});

test('those who failed a task are still listed once it is decided', () => {
  const after = forAll(BOOK, 'Ana Tom', task('double', 8));
  const [whole, mistake, ...rest] = failuresOf(bookReport(after));
  expect(whole.rows.map(({ name }) => name)).toEqual(['Ana', 'Léa', 'Tom', 'Zoé']);
  expect([whole.task, whole.mistake, mistake.rows, rest]).toEqual([
    'double',
    undefined,
    whole.rows,
    [],
  ]);
});

test('too many points, or an unknown row, are refused', () => {
  expect(() => forAll(BOOK, 'Ana', task('double', 9))).toThrow(
    expect.objectContaining({ code: 'bad-options' }),
  );
  expect(() => decideForAll(BOOK, ['p99'], comment('a'))).toThrow(
    expect.objectContaining({ code: 'bad-pupil' }),
  );
});
