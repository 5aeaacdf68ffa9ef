import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { nsi } from '../../fixtures/nsi';

const ROOT = fileURLToPath(new URL('../../fixtures/marks/', import.meta.url));
const CASES = JSON.parse(readFileSync(`${ROOT}cases.json`, 'utf8'));

/** Each word of the table that fits what the command did. */
function outcomesOf({ stdout, stderr }) {
  if (!stdout) return stderr.includes('Fault in the exercise') ? ['withheld'] : [stderr];
  const [{ mark, review }] = JSON.parse(stdout).copies;
  if (mark === null) return ['withheld'];
  return [`${mark}`, ...(review ? ['withheld'] : []), mark < 20 ? 'short' : !review && 'full'];
}

test.each(CASES)('$folder, $copy: $about', async ({ folder, exercise, copy, right, unsaid }) => {
  const at = (name) => (name.endsWith('.py') ? `${ROOT}${folder}/${name}` : name);
  const result = await nsi(['grade', at(exercise), at(copy), '--format', 'json']);
  const wanted = expect.toBeOneOf(`${right}`.split(' or '));
  expect(outcomesOf(result)).toContainEqual(wanted);
  if (unsaid) expect(result.stdout).not.toContain(unsaid);
});

test('an autograder gets the points of the tasks that are not marked by hand', async () => {
  const files = ['corrige.py', 'copie.py'].map((name) => `${ROOT}window-task/${name}`);
  const { stdout } = await nsi(['grade', ...files, '--format', 'gradescope']);
  // Of three tasks, `dessine` needs a window and no check calls `clic`.
  expect(JSON.parse(stdout)).toMatchObject({
    score: 6.67,
    tests: [{ name: 'case', max_score: 6.67 }],
  });
});
