import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { handoutFiles, readCopies } from '@nsi/grader';
import { expect, test } from 'vitest';
import { withSelfTest } from '../../grader/src/write/handout/try-self-test';
import { exercises } from './catalogue';

const FOLDER = fileURLToPath(new URL('../fixtures/faults/', import.meta.url));
const CASES = JSON.parse(readFileSync(`${FOLDER}cases.json`, 'utf8'));

test.each([...new Set(CASES.map(({ exercise }) => exercise))])(
  'on awkward copies, the self-test of %s refuses no right function',
  async (id) => {
    const source = [...(await handoutFiles(exercises[id])).values()].at(-1);
    const refused = [];
    await withSelfTest(source, undefined, async (selfTest) => {
      for (const { copy: name, tasks } of CASES.filter(({ exercise }) => exercise === id)) {
        const right = Object.keys(tasks).filter((task) => tasks[task].startsWith('passed'));
        if (right.length === 0) continue;
        for await (const { files } of await readCopies(FOLDER + name, { single: true })) {
          const said = await selfTest(files);
          const wrong = right.filter((task) => said.get(task) === 'failed');
          refused.push(...wrong.map((task) => `${name}: ${task}`));
        }
      }
    });
    expect(refused).toEqual([]);
  },
);
