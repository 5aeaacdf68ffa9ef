// A taste of each long sweep. The sweeps themselves are in the *.slow.test.ts files.
import { readFileSync } from 'node:fs';
import { checkExercise, grade } from '@nsi/grader';
import { describe, expect, test } from 'vitest';
import { survivors } from '../fixtures/versions';
import { exercises } from './catalogue';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('a sample copy gets its labels', async () => {
  const copy = { name: '', files: { 'a.py': read('../fixtures/connect4/copy-03.py') } };
  const [{ tasks }] = (await grade(exercises.connect4, [copy])).copies;
  expect(Object.fromEntries(tasks.map(({ id, status }) => [id, status]))).toMatchObject(
    JSON.parse(read('../fixtures/connect4.expected.json'))['copy-03'].tasks,
  );
});

test('one task of an exercise passes its check, and no mutant of it survives', async () => {
  const { tasks, faults, ...rest } = exercises.mastermind;
  const only = { ...rest, tasks: tasks.filter(({ id }) => id === 'bien_places') };
  const checks = await checkExercise({
    ...only,
    faults: faults.filter(({ task }) => task === 'bien_places'),
  });
  expect(checks.flatMap(({ problems, notes }) => [...problems, ...notes])).toEqual([]);
  expect(await survivors(only)).toEqual([]);
});

describe.each(Object.entries(exercises))('%s', (id, exercise) => {
  test('fails its first planted fault, by name, and nothing else of Run 1', async () => {
    const [{ task, mistake, source }] = exercise.faults;
    const [functions, ...main] = exercise.solutions[0].split(/^(?=if __name__)/m);
    const copy = { name: '', files: { 'copie.py': [functions, source, ...main].join('\n') } };
    const stage = exercise.tasks.find(({ id }) => id === task).stage ?? 1;
    const [{ tasks }] = (await grade(exercise, [copy], { stage })).copies;
    const wrong = tasks.filter(({ status }) => status !== 'passed');
    expect(wrong.map((one) => [one.id, one.mistake?.id])).toEqual([[task, mistake]]);
  });

  test('plants a fault for each mistake that it names', () => {
    const planted = exercise.faults.map(({ mistake }) => mistake);
    const named = exercise.tasks.flatMap(({ mistakes = [] }) => mistakes.map(({ id }) => id));
    expect(named.filter((mistake) => !planted.includes(mistake))).toEqual([]);
  });

  test('is worth 20, and states each task in both languages', () => {
    expect(exercise.id).toBe(id);
    expect(exercise.tasks.reduce((sum, { points }) => sum + points, 0)).toBe(20);
    for (const { statement } of exercise.tasks) {
      expect(statement.fr).not.toBe(statement.en);
    }
  });
});
