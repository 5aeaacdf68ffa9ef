// The self-tests as pupils run them. Python 3.8, the oldest that they promise, is used if it is there.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { handoutFiles } from '@nsi/grader';
import { expect, onTestFinished, test } from 'vitest';
import { exercises } from './catalogue';

const python = ['python3.8', 'python3', 'python'].find(
  (name) => spawnSync(name, ['-V']).status === 0,
);

test.each(Object.entries(exercises).filter(([, { marker }]) => !marker))(
  'the self-test of %s tells its starter, its solution and a fault apart',
  async (_, exercise) => {
    const files = await handoutFiles(exercise, { locale: 'en' });
    const selfTest = [...files.keys()].find((name) => name.startsWith('test_'));
    const starter = selfTest.replace('test_', '');
    const folder = mkdtempSync(join(tmpdir(), 'nsi-élève-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, selfTest), files.get(selfTest));
    const notPassed = (...sources) => {
      writeFileSync(join(folder, starter), sources.join('\n'));
      const said = execFileSync(python, [join(folder, selfTest)], { encoding: 'utf8' });
      expect(said.match(/^\[/gm)).toHaveLength(exercise.tasks.length);
      return [...said.matchAll(/^\[(WRONG|TO DO|UNSURE)\] +(\w+)/gm)].map((line) => line.slice(1));
    };
    const [[solution], [fault]] = [exercise.solutions, exercise.faults];

    const toDo = exercise.tasks.map(({ id }) => ['TO DO', id]);
    expect(notPassed(files.get(starter)).sort()).toEqual(toDo.sort());
    expect(notPassed(files.get(starter), solution)).toEqual([]);
    expect(notPassed(solution, fault.source)).toEqual([['WRONG', fault.task]]);
  },
);
