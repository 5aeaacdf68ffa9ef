import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { init, options } from './index';

const from = (text, more = {}) => init({ board: options.board.parse(text), connect: 3, ...more });

test('tells whose turn it is from the counts', () => {
  expect(from('xxx/RJR').turn).toBe(2);
  expect(from('xxx/JRJ', { first: 2 }).turn).toBe(1);
});

test.each(['xRx/Jxx', 'xxx/RxR', 'xxx/Jxx', 'RRRJxJJ', 'RRRxJJJ', 'RRRJJxRRRxJJxJ', 'JRJx/RRRJ'])(
  'refuses %s',
  (text) => {
    expect(() => from(text)).toThrow(refusal('bad-options', { option: 'board' }));
  },
);
