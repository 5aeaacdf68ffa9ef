import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { ALGORITHMS, generate, initialMaze, parseMaze, solve, toText } from '.';

const bend = { rows: 2, columns: 2, passages: ['30', '10'] };

test('shows the doors and a path', () => {
  expect(toText(bend, { style: 'ascii', path: solve(bend) })).toBe(
    ['+---+---+', '| * * *', '+ * +---+', '  *     |', '+---+---+'].join('\n'),
  );
});

test.each(['box', 'ascii', 'blocks'])('%s text reads back, however it was saved', (style) => {
  const sizes = [
    [1, 1],
    [1, 5],
    [5, 1],
    [6, 7],
  ];
  const mazes = ALGORITHMS.flatMap((algorithm) =>
    sizes.flatMap(([rows, columns]) =>
      [generate, initialMaze].map((make) => make({ seed: 3, algorithm, rows, columns })),
    ),
  );
  for (const maze of mazes) {
    const text = toText(maze, { style, path: solve(maze) });
    expect(parseMaze(text)).toEqual(maze);
    expect(parseMaze(`\uFEFF\r\n  ${text.replaceAll('\n', ' \r\n  ')}\r\n`)).toEqual(maze);
    expect(parseMaze(toText(maze, { style, doors: false }))).toEqual(maze);
  }
});

test('reads narrower cells', () => {
  expect(parseMaze('+--+--+\n|     |\n+  +--+\n|     |\n+--+--+')).toEqual(bend);
});

test.each([
  ['', '""'],
  [null, 'null'],
  ['hello', '"hello"'],
  ['+--+\n|  |', '2'],
  ['+--+-\n|  |\n+--+', '"+--+-"'],
  ['+--+\n|x |\n+--+', '"x"'],
  ['+--+\n|  |\n+- +', '" "'],
  ['+--+\n|  |\n+--', '""'],
  ['+--+\n|  ||\n+--+', '"|"'],
  ['+  +\n   |\n+  +', '" "'],
])('refuses %j', (text, received) => {
  expect(() => parseMaze(text)).toThrow(refusal('bad-maze', { received }));
});
