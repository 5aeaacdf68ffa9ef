import { expect, test } from 'vitest';
import { withEntry, withPrinted } from './transcript';

const screenOf = (...prints) =>
  prints
    .reduce(withPrinted, [])
    .map(({ text }) => text.replaceAll('\r', ''))
    .join('');

test.each([
  [['a\r\n', 'b'], 'a\nb'],
  [['a\n1 %\r', '2 %\r', '3 %'], 'a\n3 %'],
  [['\n1', '\r2'], '\n2'],
  [['a\n', '\x1b[2J\x1b[Hb'], 'b'],
  [['a\nb\nc\n', '\x1b[2A\x1b[Kd\n'], 'a\nd\n'],
  [['a\n', '\x1b[9Fb'], 'b'],
  [['\x1b[?25l\x1b[31ma\x07'], '\x1b[31ma'],
])('%j shows %j', (prints, screen) => {
  expect(screenOf(...prints)).toBe(screen);
});

test('only the end of a long output is kept', () => {
  expect(screenOf('a'.repeat(40_000), 'b'.repeat(50_000))).toBe('b'.repeat(50_000));
});

test('what follows a long output takes only its own room', () => {
  const entries = withEntry(withPrinted([], 'a'.repeat(60_000)), { kind: 'note', text: 'fin' });
  expect(entries.map(({ text }) => text.length)).toEqual([49_997, 3]);
});
