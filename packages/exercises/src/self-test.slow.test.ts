import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { grade, handoutFiles, readCopies } from '@nsi/grader';
import { expect, test } from 'vitest';
import { withSelfTest } from '../../grader/src/handout/try-self-test';
import { exercises } from './catalogue';

const FOLDER = fileURLToPath(new URL('../fixtures/faults/', import.meta.url));
const CASES = JSON.parse(readFileSync(`${FOLDER}cases.json`, 'utf8'));

test.each([...new Set(CASES.map(({ exercise }) => exercise))])(
  'on awkward copies, the self-test of %s refuses nothing that the marking passes',
  async (id) => {
    const source = [...(await handoutFiles(exercises[id])).values()].at(-1);
    const refused = [];
    await withSelfTest(source, undefined, async (selfTest) => {
      for (const { copy: name } of CASES.filter(({ exercise }) => exercise === id)) {
        for await (const copy of await readCopies(FOLDER + name, { single: true })) {
          const [{ tasks }] = (await grade(exercises[id], [copy])).copies;
          const passed = tasks.filter(({ status }) => status === 'passed');
          const said = passed.length > 0 && (await selfTest(copy.files));
          const wrong = passed.filter((task) => said.get(task.id) === 'failed');
          refused.push(...wrong.map((task) => `${name}: ${task.id}`));
        }
      }
    });
    expect(refused).toEqual([]);
  },
);
