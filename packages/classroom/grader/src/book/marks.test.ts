import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import {
  bookOf,
  comment,
  decided,
  EMPTY,
  exercise,
  graded,
  mark,
  marksOf,
  REVIEWED,
  rowOf,
  score,
  task,
  withCopies,
  work,
} from '../../fixtures/books';
import {
  changeSettings,
  clearResults,
  createBook,
  findPupil,
  resumeBook,
  takeBack,
  toGrade,
} from '..';

const BOOK = bookOf(work('Léa', 6));
const DOUBTED = bookOf(
  work('Léa', 6, { review: true, notes: [{ fr: 'Un doute.', en: 'A doubt.' }] }),
);
const lea = (book) => rowOf(book, 'Léa');

test('her mark is final, ours stays beside it, and hers can be taken back', () => {
  const book = decided(BOOK, 'Léa', task('double', 4), comment('Bien'));
  const marked = decided(book, 'Léa', mark(16.25));
  const id = findPupil(book, 'Léa');
  expect(lea(book)).toMatchObject({ mark: 16, autoMark: 12, comment: 'Bien' });
  expect(lea(book).tasks[1]).toMatchObject({ status: 'failed', points: 4, autoPoints: 0 });
  expect(lea(changeSettings(marked, { round: 1 })).mark).toBe(16.25);
  expect(takeBack(marked, id, { kind: 'mark' })).toEqual(book);
  expect(takeBack(marked, id)).toEqual(BOOK);
});

test('points keep their share when a weight or the scale changes', () => {
  const book = changeSettings(decided(BOOK, 'Léa', task('double', 4)), { weights: { double: 4 } });
  expect(lea(book)).toMatchObject({ mark: 17.5, total: { points: 14, maxPoints: 16 } });
  expect(lea(changeSettings(decided(book, 'Léa', mark(15)), { outOf: 10 })).mark).toBe(7.5);
  expect(lea(changeSettings(book, { weights: { double: null } })).mark).toBe(16);
});

test.each([
  [0.01, 13.33],
  [0.25, 13.25],
  [0.5, 13.5],
  [1, 13],
])('rounds to %d', (round, expected) => {
  expect(lea(changeSettings(BOOK, { weights: { double: 6 }, round })).mark).toBe(expected);
});

test('a blank criterion is to do, and a zero is a zero', () => {
  const book = changeSettings(BOOK, { criteria: { Oral: 4 } });
  const scored = decided(book, 'Léa', score('oral', 0));
  expect(lea(book)).toMatchObject({ mark: null, autoMark: 12, toDo: ['Oral'] });
  expect(lea(scored)).toMatchObject({ mark: 10, toDo: [] });
  const without = changeSettings(scored, { criteria: { Oral: null } });
  expect([lea(without).mark, lea(changeSettings(without, { criteria: { Oral: 4 } })).mark]).toEqual(
    [12, 10],
  );
});

test('partial credit counts from the best constant answer, and only when asked', () => {
  const book = bookOf(work('A', 1), work('B', 2), work('C', 6), work('D', 9));
  const partial = changeSettings(book, { partial: 50 });
  expect(marksOf(book).map(([, given]) => given)).toEqual([12, 12, 12, 12]);
  expect(marksOf(partial).map(([, given]) => given)).toEqual([12, 12, 14, 15.5]);
  expect(rowOf(partial, 'D').tasks[1]).toMatchObject({
    status: 'failed',
    message: expect.stringMatching(/9\D+10/),
  });
});

test('a copy that could not be graded is marked by hand, task by task', () => {
  const pdf = bookOf({ name: 'Léa', files: {}, problem: { fr: 'Un PDF.', en: 'A PDF.' } });
  const half = decided(pdf, 'Léa', task('somme', 12));
  expect(lea(half)).toMatchObject({ mark: null, autoMark: null, toDo: ['double'] });
  expect(lea(decided(half, 'Léa', task('double', 2))).mark).toBe(14);
});

test('a review or a mark settles a doubt', () => {
  const books = [DOUBTED, decided(DOUBTED, 'Léa', REVIEWED), decided(DOUBTED, 'Léa', mark(9))];
  expect(books.map((book) => lea(book).review)).toEqual([true, false, false]);
});

test('a decision survives regrading, and is flagged once the copy changes', () => {
  const book = decided(BOOK, 'Léa', task('double', 4));
  const changed = withCopies(book, work('Léa', 7));
  expect(graded(clearResults(book))).toEqual(book);
  expect(lea(changed)).toMatchObject({
    mark: 16,
    review: true,
    notes: [expect.stringContaining('(double)')],
  });
  expect(lea(decided(changed, 'Léa', REVIEWED))).toMatchObject({ mark: 16, review: false });
});

test.each([
  [() => decided(BOOK, 'Léa', mark(21)), 'from 0 to 20'],
  [() => decided(BOOK, 'Léa', mark(NaN)), 'from 0 to 20'],
  [() => decided(BOOK, 'Léa', task('double', 9)), 'from 0 to 8'],
  [() => decided(BOOK, 'Léa', task('triple', 1)), 'one of somme, double'],
  [() => decided(BOOK, 'Léa', score('Oral', 1)), 'declared'],
  [() => decided(BOOK, 'Léa', comment('x'.repeat(20_001))), '20000 characters'],
  [() => changeSettings(BOOK, { round: 0.3 }), '0.25, 0.5, 1'],
  [() => changeSettings(BOOK, { partial: 101 }), 'from 0 to 100'],
  [() => changeSettings(BOOK, { criteria: { Somme: 1 } }), 'no function has'],
  [() => changeSettings(BOOK, { weights: { somme: 0, double: 0 } }), 'must count'],
])('refusal %# names its cause', (change, cause) => expect(change).toThrow(cause));

test('each new book has a seed of its own', async () => {
  const books = [await createBook(exercise), await createBook(exercise)];
  expect(new Set([0, ...books.map(({ run }) => run.seed)]).size).toBe(3);
});

test('a book keeps its results despite a field of another release, until the exercise changes', async () => {
  const kept = { ...BOOK, exercise: { ...BOOK.exercise, notOnlyFunctions: true } };
  expect(await resumeBook(kept, exercise)).toBe(kept);
  const edited = await resumeBook(kept, exercise, { text: 'v2' });
  expect(toGrade(edited).copies).toHaveLength(1);
  expect((await resumeBook(edited, exercise)).exercise.edition).toBeUndefined();
});

test('a book is for one exercise and one Run', async () => {
  const other = { ...exercise, tasks: [{ ...exercise.tasks[0], id: 'tri' }] };
  for (const [given, options, details] of [
    [{ ...exercise, id: 'autre' }, {}, { exercise: exercise.id }],
    [other, {}, { tasks: exercise.tasks.map(({ id }) => id) }],
    [exercise, { seed: 0 }, { option: 'seed' }],
    [exercise, { stage: 2 }, { option: 'stage' }],
    [exercise, { tasks: ['somme'] }, { option: 'tasks' }],
  ]) {
    await expect(resumeBook(EMPTY, given, options)).rejects.toThrow(refusal('bad-book', details));
  }
  expect(await resumeBook(BOOK, exercise, { stage: 1, seed: 'privée' })).toBe(BOOK);
});

test('an edited exercise leaves every copy to grade again', async () => {
  const book = await resumeBook(decided(BOOK, 'Léa', comment('Bien')), exercise, { text: 'v2' });
  expect(toGrade(book).copies).toHaveLength(1);
  expect(lea(book)).toMatchObject({ state: 'waiting', mark: null, comment: 'Bien' });
});
