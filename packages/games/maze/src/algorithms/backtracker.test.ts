import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generate, isOpen, steps } from '..';

const vectors = readFileSync(new URL('../../fixtures/backtracker.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(vectors)('opens the walls that Python opens: $options', ({ options, opened }) => {
  const ours = [...steps(options)].filter(({ type }) => type === 'opened');
  expect(ours.map(({ from, side }) => [from.row, from.column, side])).toEqual(opened);
  const maze = generate(options);
  expect(opened.every(([row, column, side]) => isOpen(maze, { row, column }, side))).toBe(true);
});

test('the explorer never jumps, even when it goes back', () => {
  const run = [...steps({ seed: 1 })];
  expect(run.some(({ type }) => type === 'went-back')).toBe(true);
  expect(run.slice(1).map(({ from }) => from)).toEqual(run.slice(0, -1).map(({ to }) => to));
});
