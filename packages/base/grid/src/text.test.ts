import { expect, test } from 'vitest';
import { formatGrid, parseGrid } from './text';

test.each(['12\n34', '\uFEFF12\r\n34\r\n', '\n12  \r\r34\t\n\n'])('reads %j', (text) => {
  expect(formatGrid(parseGrid(text, Number), String, ' ')).toBe('1 2\n3 4');
});

test('names a ragged row', () => {
  expect(() => parseGrid('12\n345', Number)).toThrow(RangeError);
});

test('spaces may stand between cells, or be cells', () => {
  expect(parseGrid(' 1 10\r\n\n12  3 ', Number, { separator: ' ' })).toEqual([
    [1, 10],
    [12, 3],
  ]);
  expect(parseGrid('a, b\nc,', String, { separator: ', ' })).toEqual([
    ['a', 'b'],
    ['c', ''],
  ]);
  const map = parseGrid('\n # \n\n#\n   \n', String, { keepSpaces: true });
  expect(map.map((row) => row.join(''))).toEqual([' # ', '   ', '#  ', '   ']);
});
