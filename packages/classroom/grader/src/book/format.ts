// A book as a file. Fields that a later release adds to this format are kept as they are.
import { isRecord } from '@nsi/core';
import { boundsOf, type Drawing } from '@nsi/turtle';
import * as v from 'valibot';
import { oneLine } from '../plain-text';
import { BOOK_LIMITS, ROUNDINGS, type Book } from './book';
import { fromFormat1 } from './format-1';
import { badBook } from './refusals';

const text = v.string();
const texts = v.array(text);
const files = v.record(text, text);
const wording = v.object({ fr: text, en: text });
const points = v.pipe(v.number(), v.finite(), v.minValue(0));
const weights = v.array(v.object({ name: text, points }));
const id = (prefix: string): v.GenericSchema<string> =>
  v.pipe(text, v.regex(new RegExp(`^${prefix}[1-9]\\d{0,8}$`)));
const distinct = (items: readonly { id: string }[]): boolean =>
  new Set(items.map((item) => item.id)).size === items.length;

const on = v.nullable(text);
const share = { points, outOf: points, on };
const decisions = v.array(
  v.pipe(
    v.variant('kind', [
      v.object({ kind: v.picklist(['task', 'score']), name: text, ...share }),
      v.object({ kind: v.literal('mark'), ...share }),
      v.object({ kind: v.literal('comment'), text, on }),
      v.object({ kind: v.literal('reviewed'), on, doubts: v.optional(v.array(text)) }),
    ]),
    v.check((decision) => !('points' in decision) || decision.points <= decision.outOf),
  ),
);

const task = v.object({
  id: text,
  status: v.picklist(['passed', 'failed', 'missing']),
  reason: v.optional(v.picklist(['wrong', 'exception', 'timeout', 'memory', 'syntax'])),
  points,
  maxPoints: points,
  message: text,
  mistake: v.optional(v.object({ id: text, name: text })),
  location: v.optional(v.object({ file: text, line: v.number() })),
  counterexample: v.optional(
    v.object({
      call: text,
      expected: text,
      got: text,
      picture: v.optional(text),
      assertion: v.optional(text),
      output: v.optional(text),
    }),
  ),
  tally: v.optional(v.object({ cases: points, passed: points, constant: points })),
  drawing: v.optional(v.custom<Drawing>(isDrawing)),
  habits: v.optional(
    v.object({ docstring: v.boolean(), annotations: v.boolean(), tests: v.boolean() }),
  ),
});

const copy = v.object({
  id: id('c'),
  copy: v.object({
    name: text,
    files,
    data: v.optional(files),
    moodleId: v.optional(text),
    problem: v.optional(wording),
    notes: v.optional(v.array(wording)),
    review: v.optional(v.boolean()),
  }),
  digest: text,
  replaced: texts,
  result: v.optional(
    v.object({
      name: text,
      mark: v.nullable(points),
      outOf: points,
      review: v.boolean(),
      notes: texts,
      tasks: v.array(task),
    }),
  ),
  decisions,
});

const person = { name: text, moodleId: v.optional(text), group: v.optional(text) };

const pupil = v.object({
  id: id('p'),
  ...person,
  team: v.optional(text),
  traits: v.optional(texts),
  hint: v.optional(text),
  refused: v.optional(texts),
  listed: v.boolean(),
  copy: v.optional(id('c')),
  decisions,
});

const BOOK = v.object({
  kind: v.literal('nsi-book'),
  format: v.picklist([1, 2]),
  exercise: v.object({
    id: text,
    title: text,
    notJudged: texts,
    tasks: v.pipe(weights, v.nonEmpty()),
    starter: text,
    source: v.optional(
      v.object({
        main: text,
        files,
        data: v.optional(files),
        subject: v.optional(text),
        tests: v.optional(v.array(text)),
        examples: v.optional(v.pipe(v.number(), v.safeInteger())),
      }),
    ),
    edition: v.optional(text),
  }),
  run: v.object({
    locale: v.picklist(['fr', 'en']),
    seed: v.union([text, v.pipe(v.number(), v.safeInteger())]),
    stage: v.pipe(v.number(), v.safeInteger()),
    tasks: v.optional(texts),
    rename: v.optional(v.record(text, text)),
  }),
  settings: v.object({
    weights,
    criteria: v.pipe(weights, v.maxLength(BOOK_LIMITS.criteria)),
    outOf: v.pipe(points, v.minValue(1)),
    round: v.picklist(ROUNDINGS),
    partial: v.pipe(points, v.maxValue(100)),
  }),
  pupils: v.pipe(
    v.array(pupil),
    v.maxLength(BOOK_LIMITS.pupils),
    v.check((all) => distinct(all)),
  ),
  participants: v.optional(v.array(v.object(person))),
  copies: v.pipe(
    v.array(copy),
    v.maxLength(BOOK_LIMITS.copies),
    v.check((all) => distinct(all)),
  ),
});

/** Opens the text of a book's file. Throws `bad-book` if it is damaged or of a later format. */
export function parseBook(json: string): Book {
  checkSize(json);
  let value: unknown;
  try {
    value = JSON.parse(json.replace(/^\uFEFF/, ''));
  } catch {
    throw badBook(
      'ce fichier est abîmé, ou n’est pas un carnet',
      'this file is damaged, or is no book',
    );
  }
  if (!isRecord(value) || value.kind !== 'nsi-book') {
    throw badBook('ce fichier n’est pas un carnet', 'this file is no book');
  }
  const { format } = value;
  if (typeof format === 'number' && format > 2) {
    throw badBook(
      `il est au format ${format}, qui demande une version plus récente de nsi`,
      `it is of format ${format}, which needs a later version of nsi`,
    );
  }
  return format === 1 ? fromFormat1(checked(value)) : checked(value);
}

/** The text of a book's file. It never gives one that `parseBook` would refuse. */
export function stringifyBook(book: Book): string {
  const json = `${JSON.stringify(checked(book))}\n`;
  checkSize(json);
  return json;
}

function checked(value: unknown): Book {
  const { issues } = v.safeParse(BOOK, value, { abortEarly: true });
  if (!issues) return value as Book;
  const place = oneLine(v.getDotPath(issues[0]) ?? '').slice(0, 100);
  throw badBook(`il est abîmé, à l’endroit ${place}`, `it is damaged, at ${place}`);
}

function checkSize(json: string): void {
  const most = BOOK_LIMITS.megabytes;
  if (json.length > most * 1e6) throw badBook(`il dépasse ${most} Mo`, `it is over ${most} MB`);
}

function isDrawing(value: unknown): boolean {
  try {
    boundsOf(value as Drawing);
    return true;
  } catch {
    return false;
  }
}
