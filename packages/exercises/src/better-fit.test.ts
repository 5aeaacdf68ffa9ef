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

test('one stray copy, or a class that did nothing, suggests nothing', async () => {
  const [own, stray] = [exercises.maze, exercises.connect4].map(({ solutions }) => solutions[0]);
  expect(await betterFit(exercises.maze, classOf(own, own, own, stray))).toBeUndefined();
  expect(await betterFit(exercises.maze, classOf('print(1)', ''))).toBeUndefined();
  expect(await betterFit(exercises.maze, [])).toBeUndefined();
});
