import { readFileSync } from 'node:fs';
import { grade } from '@nsi/grader';
import { expect, test } from 'vitest';
import samples from '../../fixtures/connect4-console?python';
import { connect4Console } from '../index';

const labels = JSON.parse(
  readFileSync(new URL('../../fixtures/connect4-console.expected.json', import.meta.url), 'utf8'),
);

async function mark(source) {
  const copy = { name: '', files: { 'jeu.py': source } };
  return (await grade(connect4Console, [copy], { locale: 'en' })).copies[0];
}

test.each(Object.keys(labels))('%s gets its labels', async (name) => {
  const { tasks, review } = await mark(samples[`${name}.py`]);
  expect(Object.fromEntries(tasks.map(({ id, status }) => [id, status]))).toEqual(
    labels[name].tasks,
  );
  expect(review).toBe(name === 'copy-09');
});

test('a fault is shown by its shortest game: the keys, the board and the last screen', async () => {
  const { tasks } = await mark(samples['copy-15.py']);
  const { call, expected, got, picture } = tasks[1].counterexample;
  expect(call).toMatch(/^run the program, then answer (6, \d, ){3}6$/);
  expect([expected, got]).toEqual(['the game ends in a win', 'the game goes on']);
  expect(picture).toMatch(/0 1 2 3 4 5 6\n(.*\.\n){2}(.*X\n){4}\nThe last screen:\n[^]*J2 :$/);
});
