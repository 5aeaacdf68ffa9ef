import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { grade, readCopies } from '@nsi/grader';
import { expect, test } from 'vitest';
import { exercises } from './index';

const FOLDER = fileURLToPath(new URL('../fixtures/faults/', import.meta.url));
const CASES = JSON.parse(readFileSync(`${FOLDER}cases.json`, 'utf8'));

const HOLDS = {
  'passed or flagged': (status, review) => status === 'passed' || review,
  'not passed, or flagged': (status, review) => status !== 'passed' || review,
};

test.each(CASES)('$copy: $about', async ({ copy, exercise, tasks, reasons, review, unsaid }) => {
  const copies = await readCopies(FOLDER + copy, { single: true });
  const [report] = (await grade(exercises[exercise], copies, { locale: 'en' })).copies;
  const taskOf = (id) => report.tasks.find((task) => task.id === id);
  for (const [id, label] of Object.entries(tasks)) {
    if (label in HOLDS) expect(HOLDS[label](taskOf(id).status, report.review), id).toBe(true);
    else expect(taskOf(id).status, id).toBe(label);
  }
  for (const [id, reason] of Object.entries(reasons ?? {})) expect(taskOf(id).reason).toBe(reason);
  if (review !== undefined) expect(report.review).toBe(review);
  if (unsaid) expect(JSON.stringify(report)).not.toContain(unsaid);
});
