// Runs the built command, since Node's own module loading is what is tested.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { enterScratchFolder } from '../../fixtures/nsi';

const NSI = fileURLToPath(new URL('../../bin/nsi.js', import.meta.url));
const EXERCISE = `import { defineExercise } from '@nsi/grader';
import '@nsi/cards';
export default defineExercise({
  id: 'double',
  tasks: [{ id: 'double', points: 1, cases: [{ args: [2], expected: 4 }] }],
});`;

function gradeWith(source) {
  enterScratchFolder();
  writeFileSync('package.json', '{ "type": "commonjs" }');
  writeFileSync('mon exercice.js', source);
  writeFileSync('a.py', 'def double(n):\n    return 2 * n\n');
  const args = [NSI, 'grade', 'mon exercice.js', 'a.py', '--lang', 'en'];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

test.each([
  ['as its default', EXERCISE],
  ['by name', EXERCISE.replace('export default', 'export const double =')],
])(
  'a file outside any project imports @nsi packages, and exports its exercise %s',
  (_how, source) => {
    expect(gradeWith(source)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^Seed: \w+\n$/),
      stdout: expect.stringContaining('a: 20 / 20'),
    });
  },
);

test.each([
  ['a syntax error', EXERCISE.replace("'double',", "'double'"), /SyntaxError.*line 5/],
  ['an error', EXERCISE.replace('points: 1', 'points: un'), /ReferenceError.*line 5/],
  ['an unknown import', EXERCISE.replace('cards', 'chess'), /@nsi\/chess/],
  ['no export', EXERCISE.replace('export default', ''), /export default defineExercise/],
  ['no points', EXERCISE.replace('points: 1, ', ''), /task double \(points\)/],
])('%s is the exercise’s fault', (_fault, source, message) => {
  const { status, stdout, stderr } = gradeWith(source);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr).toMatch(message);
});
