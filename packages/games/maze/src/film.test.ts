import { expect, test } from 'vitest';
import { film } from './film';
import { ALGORITHMS, generate, solve } from './index';
import { picture } from './picture';

test.each(ALGORITHMS)('%s stops on the bare maze, and ends on its solution', (algorithm) => {
  const options = { seed: 42, rows: 4, columns: 5, algorithm };
  const shots = Array.from(film(options), (shot) => ({ ...shot, drawn: shot.picture() }));
  const maze = generate(options);
  expect(shots.filter(({ isStop }) => isStop).map(({ drawn }) => drawn)).toEqual([picture(maze)]);
  expect(shots.at(-1).drawn).toEqual(picture({ ...maze, path: solve(maze) }));
  expect(shots[0].drawn).not.toEqual(shots[1].drawn);
});
