import { expect, test } from 'vitest';
import { bookOf, decided, EMPTY, mark, REVIEWED, withCopies, work } from '../../fixtures/books';
import { yearCsv } from '../write';
import {
  assignCopy,
  bookReport,
  changeSettings,
  classOf,
  enrol,
  findPupil,
  removeCopy,
  setClassList,
  yearOf,
} from '.';

const listOf = (...pupils) =>
  setClassList(
    EMPTY,
    pupils.map((one) => (typeof one === 'string' ? { name: one } : one)),
  );
const after = (book) => setClassList(EMPTY, classOf(book));
const linesOf = (...books) =>
  yearOf(books).rows.map(({ label, cells, mean }) => [label, ...cells, mean]);

test('marks come to one scale, and what is absent, unmarked or unseen is no zero', () => {
  const list = listOf('Ana', 'Bob', 'Cléo', 'Dan');
  const first = withCopies(list, work('Ana'), work('Bob', 0), work('Cléo'), work('Dan'));
  const doubted = withCopies(after(first), work('Ana', 0), work('Cléo', 0, { review: true }));
  const waiting = { id: 'c9', copy: work('Dan'), digest: 'd', replaced: [], decisions: [] };
  const second = changeSettings(
    { ...doubted, copies: [...doubted.copies, waiting] },
    { outOf: 10 },
  );
  expect(linesOf(first, second, after(second))).toEqual([
    ['Ana', 20, 6, null, 16],
    ['Bob', 12, 'absent', null, 12],
    ['Cléo', 20, 'toReview', null, 20],
    ['Dan', 20, 'toDo', null, 20],
  ]);
  const settled = decided(decided(second, 'Cléo', REVIEWED), 'Bob', mark(0));
  const { rows, columns } = yearOf([first, settled]);
  expect(rows.map(({ mean }) => mean)).toEqual([16, 6, 16, 20]);
  expect(columns).toEqual([
    { outOf: 20, mean: 18 },
    { outOf: 10, mean: 4 },
  ]);
  expect(yearOf([second]).outOf).toBe(10);
});

test('one pupil joins at her place, and one who left keeps her marks', () => {
  const first = withCopies(
    listOf('ABEL Ana', 'BLIN Bob', 'ZANE Zoé'),
    work('Bob Blin'),
    work('Zoé Zane'),
  );
  const next = after(first);
  const list = enrol(removeCopy(next, findPupil(next, 'Bob')), 'MARIN Max');
  const second = withCopies(list, work('max_marin', 0));
  expect(linesOf(first, second)).toEqual([
    ['ABEL Ana', 'absent', 'absent', null],
    ['MARIN Max', null, 12, 12],
    ['ZANE Zoé', 20, 'absent', 20],
    ['BLIN Bob', 20, null, 20],
  ]);
  expect(yearOf([first, second]).rows.map(({ isOffList }) => isOffList)).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(() => enrol(list, 'Max Marin')).toThrow(expect.objectContaining({ code: 'bad-pupil' }));
});

test('a group is proposed again, and a copy that is only proposed is no pupil', () => {
  const graded = withCopies(listOf('Ana', 'Bob'), work('binome'));
  const first = assignCopy(graded, 'c1', ['Ana', 'Bob']);
  const second = withCopies(after(first), work('binome', 0));
  expect(bookReport(second).problems.map(({ kind }) => kind)).toEqual(['proposed', 'proposed']);
  expect(linesOf(first, second)).toEqual([
    ['Ana', 20, 'toReview', 20],
    ['Bob', 20, 'toReview', 20],
  ]);
});

test('homonyms keep their own marks, or stay apart if nothing tells who is who', () => {
  const [may, june] = ['mai', 'juin'].map((born) => ({ name: 'Léa Martin', details: [born] }));
  const marked = (book, ...marks) =>
    marks.reduce(
      (last, points, at) => decided(last, `Léa Martin (p${at + 1})`, mark(points)),
      book,
    );
  const first = marked(listOf(may, june), 5, 15);
  expect(linesOf(first, marked(after(first), 6, 16), marked(listOf(june, may), 17, 7))).toEqual([
    ['Léa Martin (juin)', 15, 16, 17, 16],
    ['Léa Martin (mai)', 5, 6, 7, 6],
  ]);
  const moodle = (...ids) =>
    bookOf(...ids.map((moodleId, at) => work('Léa Martin', at, { moodleId })));
  expect(yearOf([moodle('1', '2'), moodle('3', '4')]).rows).toHaveLength(4);
});

test('the CSV has the same cells, and no formula', () => {
  const book = withCopies(
    listOf('=Ana', 'Bob', 'Cléo'),
    work('=Ana'),
    work('Cléo', 0, { review: true }),
  );
  const year = yearOf([decided(book, '=Ana', mark(12.5))]);
  expect(yearCsv(year, ['=TP'], 'en').split('\r\n')).toEqual([
    "\uFEFFName;'=TP / 20;Mean / 20",
    `'=Ana;"12,5";"12,5"`,
    'Bob;No copy;',
    'Cléo;To review;',
    '',
  ]);
});
