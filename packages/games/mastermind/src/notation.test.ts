import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { formatCode, parseAction, parseCode } from './notation';

test.each(['1126', ' 1 1 2 6\r', '1,1, 2,6', '1\t1\u00a02 6'])('reads %j', (text) => {
  expect(formatCode(parseAction(text))).toBe('1 1 2 6');
  expect(parseCode(text)).toEqual([0, 0, 1, 5]);
});

test.each(['', '0123', '1 -1', '1.5', 'rouge', '1 65', '1'.repeat(19), 1234])(
  'refuses %j',
  (text) => {
    expect(() => parseAction(text)).toThrow(refusal('bad-action'));
  },
);

test('colours past 9 take separators, unless there is one peg', () => {
  expect(parseCode('12 1', { pegs: 2, colours: 12 })).toEqual([11, 0]);
  expect(parseCode('12', { pegs: 1, colours: 12 })).toEqual([11]);
  expect(() => parseCode('1237')).toThrow(refusal('bad-action', { received: '"1237"' }));
});
