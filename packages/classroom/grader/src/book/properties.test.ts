import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bookOf,
  comment,
  EMPTY,
  mark,
  REVIEWED,
  score,
  task,
  withCopies,
  work,
} from '../../fixtures/books';
import { bookReport, changeSettings, decide, parseBook, setClassList, stringifyBook } from '.';

const SEEDED = { seed: 16, numRuns: 60 };
const name = fc.constantFrom(
  'Léa Martin',
  'MARTIN Lea',
  'Tom Petit',
  'martin',
  'Zoé',
  '李',
  '__proto__',
);
const copies = fc.array(
  fc.tuple(name, fc.nat(10)).map(([who, cases]) => work(who, cases)),
  { maxLength: 6 },
);
const weight = fc.integer({ min: 1, max: 2000 }).map((value) => value / 100);
const settings = fc.record({
  weights: fc.record({ somme: weight, double: fc.oneof(weight, fc.constant(0)) }),
  criteria: fc.record({ Oral: weight }),
  outOf: fc.constantFrom(1, 7.5, 10, 20, 100),
  round: fc.constantFrom(0.01, 0.25, 0.5, 1),
  partial: fc.nat(100),
});
const list = fc.array(fc.record({ name, group: fc.constantFrom('', '1', '2') }), { maxLength: 5 });
const steps = fc.array(fc.tuple(fc.nat(9), fc.nat(4), fc.nat(4), fc.string({ unit: 'binary' })), {
  maxLength: 20,
});

/** Decisions are taken under some settings, which then change. */
const books = fc
  .tuple(copies, list, settings, steps, settings)
  .map(([all, pupils, first, taken, last]) => {
    let book = changeSettings(setClassList(bookOf(...all), pupils), first);
    const rows = bookReport(book).copies;
    for (const [who, what, quarters, text] of rows.length > 0 ? taken : []) {
      const part = (whole) => (whole * quarters) / 4;
      const decisions = [
        mark(part(first.outOf)),
        task('double', part(first.weights.double)),
        score('Oral', part(first.criteria.Oral)),
        comment(text),
        REVIEWED,
      ];
      book = decide(book, rows[who % rows.length].id, decisions[what]);
    }
    return changeSettings(book, last);
  });

test('marks stay within the scale, in hundredths, under labels that differ', () => {
  const holds = (book) => {
    const rows = bookReport(book).copies;
    for (const given of rows.flatMap((row) => [row.mark ?? 0, row.autoMark ?? 0])) {
      expect(given).toBeGreaterThanOrEqual(0);
      expect(given).toBeLessThanOrEqual(book.settings.outOf);
      expect(Number(given.toFixed(2))).toBe(given);
    }
    expect(new Set(rows.map(({ label }) => label)).size).toBe(rows.length);
  };
  fc.assert(fc.property(books, holds), SEEDED);
});

test('saving and opening changes nothing', () => {
  const holds = (book) => {
    expect(parseBook(stringifyBook(book))).toEqual(book);
  };
  fc.assert(fc.property(books, holds), SEEDED);
});

test('the order of the copies does not matter, nor whether the list comes first', () => {
  const shuffled = copies.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  const holds = ([one, other], pupils) => {
    const listFirst = withCopies(setClassList(EMPTY, pupils), ...other);
    expect(bookReport(listFirst)).toEqual(bookReport(setClassList(bookOf(...one), pupils)));
  };
  fc.assert(fc.property(shuffled, list, holds), SEEDED);
});

test('giving a class again adds nobody', () => {
  const holds = (all) => {
    expect(withCopies(bookOf(...all), ...all).copies).toHaveLength(all.length);
  };
  fc.assert(fc.property(copies, holds), SEEDED);
});
