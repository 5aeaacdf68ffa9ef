import { fileURLToPath } from 'node:url';
import { embedForEsbuild } from '@nsi/build/embed';
import { grade } from '@nsi/grader';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { exercises as whole } from '../catalogue';
import { exercises } from './index';

const bundle = (entry) =>
  build({
    entryPoints: [fileURLToPath(new URL(entry, import.meta.url))],
    plugins: [embedForEsbuild],
    packages: 'external',
    external: ['@nsi/*'],
    ...{ bundle: true, write: false, metafile: true, charset: 'utf8', format: 'esm' },
  });

const squeezed = (text) => text.replace(/\\n|[\s\\"']/g, '');

/** Each run of three lines of an answer, other than those of the code that pupils are given. */
const passages = Object.values(whole).flatMap(({ solutions, faults, given = '', starter = '' }) =>
  [...solutions, ...faults.map(({ source }) => source)].flatMap((source) => {
    const lines = source.split('\n').filter((line) => line.trim() !== '');
    return lines
      .slice(2)
      .map((_, index) => squeezed(lines.slice(index, index + 3).join('')))
      .filter((passage) => !squeezed(given + JSON.stringify(starter)).includes(passage));
  }),
);

test('a bundle of the pupils’ catalogue holds no answer, where one of the teacher’s does', async () => {
  const [pupil, teacher] = await Promise.all([bundle('./index.ts'), bundle('../catalogue.ts')]);
  const secrets = ({ metafile }) =>
    Object.keys(metafile.inputs).filter((path) =>
      /solutions|faults|whole|stand-ins|src\/catalogue/.test(path),
    );
  const leaks = ({ outputFiles }) => {
    const text = squeezed(outputFiles[0].text);
    return passages.filter((passage) => text.includes(passage));
  };
  expect([secrets(pupil), leaks(pupil)]).toEqual([[], []]);
  expect(secrets(teacher).length).toBeGreaterThan(16);
  expect(leaks(teacher).length).toBeGreaterThan(passages.length * 0.9);
});

test('the pupils’ catalogue has the same tasks, and marks a right copy alike', async () => {
  const tasksOf = (all) => Object.values(all).map(({ tasks }) => tasks.map(({ id }) => id));
  expect(tasksOf(exercises)).toEqual(tasksOf(whole));
  const copy = { name: '', files: { 'copie.py': whole.mastermind.solutions[0] } };
  expect((await grade(exercises.mastermind, [copy])).copies).toMatchObject([{ mark: 20 }]);
});
