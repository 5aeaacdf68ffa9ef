// The vectors are what CPython's turtle did on a real Tk: see fixtures/turtle/record.py.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Sandbox } from './index';

const read = (name) => readFileSync(new URL(`../fixtures/turtle/${name}`, import.meta.url), 'utf8');
const VECTORS = read('vectors.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const PROGRAM = `${read('attempt.py')}
import json, turtle
def f(program):
    return json.dumps(attempt(program))
`;

let sandbox;
beforeAll(async () => {
  sandbox = await Sandbox.open({ 'tortue.py': PROGRAM }, { functions: ['f'] });
});
afterAll(() => sandbox.close());

const near = (point) => point.map((part) => Math.round(part * 100 + 0.01) / 100 + 0).join();

/** As Tk has it: a dot is a line of no length. */
function asMark({ type, points, at, text, colour, width, diameter }) {
  if (type === 'text') return { text, colour };
  if (type === 'polygon') return { fill: points, colour };
  return { line: points ?? [at, at], colour, width: width ?? diameter };
}

/** Tk cuts a long line where it likes, and closes a polygon itself. */
function pieces({ text, fill, line, colour, width }) {
  if (text !== undefined) return [`${colour} "${text}"`];
  if (fill) return [`${colour} fills ${[...new Set(fill.map(near))].join(' ')}`];
  return line.slice(1).map((to, at) => `${colour} ${width} from ${near(line[at])} to ${near(to)}`);
}

test.each(VECTORS)('$program', async ({ program, value, error, marks }) => {
  const outcome = await sandbox.call({ name: 'f', args: [program] });
  expect(outcome.error).toBeUndefined();
  expect(JSON.parse(outcome.result)).toEqual(error ? { error } : { value });
  const shapes = error ? [] : (outcome.drawing?.shapes ?? []);
  expect(shapes.map(asMark).flatMap(pieces)).toEqual(marks.flatMap(pieces));
});
