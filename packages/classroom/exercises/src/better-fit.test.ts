import { expect, test } from 'vitest';
import { betterFit, exercises } from './index';

const classOf = (...sources) => sources.map((source) => ({ name: '', files: { 'a.py': source } }));
const WITH_FUNCTIONS = Object.values(exercises).filter(
  ({ solutions, marker }) => solutions && marker?.sandbox?.functions?.length !== 0,
);

test.each(WITH_FUNCTIONS)('a class that did $id fits it, and no other', async (exercise) => {
  const copies = classOf(...exercise.solutions);
  const other = exercise === exercises.maze ? exercises.bataille : exercises.maze;
  expect(await betterFit(exercise, copies)).toBeUndefined();
  expect((await betterFit(other, copies))?.id).toBe(exercise.id);
});

test('the two streets are told apart, though they share names', async () => {
  const [whole, modules] = [exercises.street, exercises['street-modules']];
  // A file for each function, with annotations, of which a third is not handed in.
  const annotated = modules.solutions[0].replace(
    /couleur(?=[,)].*:\n)/g,
    '$&: tuple[int, int, int]',
  );
  const files = annotated.split(/^(?=def )/m).filter((_, index) => index % 3 > 0);
  const folders = [{ name: '', files: { ...files } }];
  expect(await betterFit(whole, folders)).toBe(modules);
  expect(await betterFit(modules, folders)).toBeUndefined();
  expect(await betterFit(whole, classOf(...modules.solutions))).toBe(modules);
  expect(await betterFit(modules, classOf(...whole.solutions))).toBe(whole);
});

test('one stray copy, or a class that did nothing, suggests nothing', async () => {
  const [own, stray] = [exercises.maze, exercises.connect4].map(({ solutions }) => solutions[0]);
  expect(await betterFit(exercises.maze, classOf(own, own, own, stray))).toBeUndefined();
  expect(await betterFit(exercises.maze, classOf('print(1)', ''))).toBeUndefined();
  expect(await betterFit(exercises.maze, [])).toBeUndefined();
});
