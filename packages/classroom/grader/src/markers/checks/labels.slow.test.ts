import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { load } from '../../../fixtures/python';
import { grade, readCopies } from '../../index';

const ROOT = fileURLToPath(new URL('../../../fixtures/python-exercises/', import.meta.url));
const FLAGGED = ['05-guichet/copy-06'];

test.each(readdirSync(ROOT).filter((name) => /^\d/.test(name)))('%s', async (folder) => {
  const read = (name) => readFileSync(`${ROOT}${folder}/${name}`, 'utf8');
  const labels = JSON.parse(read('expected.json'));
  const exercise = await load(read('corrige.py'));
  const { copies } = await grade(exercise, await readCopies([`${ROOT}${folder}/copies`]));
  expect(copies.map(({ name }) => name)).toEqual(Object.keys(labels));
  for (const { name, tasks, review } of copies) {
    const statuses = Object.fromEntries(tasks.map(({ id, status }) => [id, status]));
    expect(statuses, name).toMatchObject(labels[name].tasks);
    expect(review, name).toBe(FLAGGED.includes(`${folder}/${name}`));
  }
});
