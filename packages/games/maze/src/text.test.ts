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
  ['', 'a drawing in text'],
  [null, 'a drawing in text'],
  ['hello', 'starts with'],
  ['+--+\n|  |', 'odd number of lines'],
  ['+--+-\n|  |\n+--+', 'whole walls'],
  ['+--+\n|x |\n+--+', 'line 2, character 2: expected an empty cell'],
  ['+--+\n|  |\n+- +', 'line 3, character 3: expected a whole'],
  ['+--+\n|  |\n+--', 'line 3, character 4: expected a corner'],
  ['+--+\n|  ||\n+--+', 'the end of the line'],
  ['+  +\n   |\n+  +', 'only an entrance and an exit'],
])('refuses %j', (text, cause) => {
  expect(() => parseMaze(text)).toThrow(cause);
});
