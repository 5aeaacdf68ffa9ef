import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { checkExercise, grade, readCopies } from '@nsi/grader';
import { describe, expect, test } from 'vitest';
import { exercises } from './catalogue';

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

describe.each([
  ['connect4', 3],
  ['bataille', 3],
  ['street', 3],
  ['tetris', 1],
])('the sample class of %s', (id, stage) => {
  const labels = JSON.parse(readFileSync(fixture(`${id}.expected.json`), 'utf8'));

  test('gets its labels', async () => {
    const { copies } = await grade(exercises[id], await readCopies(fixture(id)), { stage });
    const statuses = copies.map(({ name, tasks }) => [
      name,
      { tasks: Object.fromEntries(tasks.map((task) => [task.id, task.status])) },
    ]);
    const expected = Object.entries(labels).map(([name, { tasks }]) => [name, { tasks }]);
    expect(statuses).toMatchObject(expected);
  });
});

describe.each(Object.entries(exercises))('%s', (_, exercise) => {
  // Its solutions get 20, its faults are caught and named, its starter gets 0.
  test('passes its check', async () => {
    const checks = await checkExercise(exercise, { locale: 'en' });
    const saying = (field) =>
      checks.flatMap((check) => check[field].map((t) => `${check.name}: ${t}`));
    expect(checks.filter(({ kind }) => kind === 'fault').length).toBeGreaterThan(9);
    expect(saying('problems')).toEqual([]);
  });

  test('gives a solution full marks on another seed', async () => {
    const copy = { name: '', files: { 'copie.py': exercise.solutions.at(-1) } };
    const { copies } = await grade(exercise, [copy], { seed: 'other' });
    expect(copies).toMatchObject([{ mark: 20, review: false }]);
  });
});
