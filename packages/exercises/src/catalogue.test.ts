import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { grade, readCopies } from '@nsi/grader';
import { Sandbox } from '@nsi/sandbox';
import { describe, expect, test } from 'vitest';
import { exercises } from './catalogue';

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const copyOf = (source, index) => ({ name: String(index), files: { 'copie.py': source } });
const failures = ({ tasks }) => tasks.filter(({ status }) => status !== 'passed');

/** Each assertion must fail on its copy, and pass on the first solution. */
async function expectHonestAssertions(exercise, sources, reports) {
  const functions = exercise.tasks.map(({ id }) => id);
  const right = await Sandbox.open({ 'copie.py': exercise.solutions[0] }, { functions });
  try {
    for (const [index, report] of reports.entries()) {
      for (const { id: name, counterexample } of failures(report)) {
        // The grader offers an assertion only after seeing it fail on the copy.
        const { assertion: source, expected, got } = counterexample;
        expect(source, sources[index]).toMatch(/assert /);
        expect(got).not.toBe(expected);
        expect((await right.call({ name, source })).error, source).toBeUndefined();
      }
    }
  } finally {
    await right.close();
  }
}

describe.each(['connect4', 'bataille'])('%s', (id) => {
  test('matches every label of the sample class', async () => {
    const labels = JSON.parse(readFileSync(fixture(`${id}.expected.json`), 'utf8'));
    const { copies } = await grade(exercises[id], await readCopies(fixture(id)));
    const statuses = copies.map(({ name, tasks }) => [
      name,
      { tasks: Object.fromEntries(tasks.map((task) => [task.id, task.status])) },
    ]);
    const expected = Object.entries(labels).map(([name, { tasks }]) => [name, { tasks }]);
    expect(statuses).toMatchObject(expected);
  });
});

describe.each(Object.values(exercises))('$id', (exercise) => {
  test('gives its solutions full marks, with nothing to review', async () => {
    const { copies } = await grade(exercise, exercise.solutions.map(copyOf), { seed: 'other' });
    expect(copies.map(({ mark, review }) => [mark, review])).toEqual(copies.map(() => [20, false]));
  });

  test('catches and names each planted fault, in its task alone', async () => {
    const sources = exercise.faults.map(({ source }) => `${exercise.solutions[0]}\n${source}`);
    const { copies } = await grade(exercise, sources.map(copyOf));
    expect(
      copies.map((copy) => failures(copy).map(({ id, mistake }) => [id, mistake?.id])),
    ).toEqual(exercise.faults.map(({ task, mistake }) => [[task, mistake]]));
    await expectHonestAssertions(exercise, sources, copies);
  });

  test('plants a fault for each mistake that it names', () => {
    const planted = exercise.faults.map(({ mistake }) => mistake);
    const named = exercise.tasks.flatMap(({ mistakes = [] }) => mistakes.map(({ id }) => id));
    expect(named.filter((id) => !planted.includes(id))).toEqual([]);
  });
});
