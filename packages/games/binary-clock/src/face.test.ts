import { expect, test } from 'vitest';
import { toDrawing, toSvg, toText } from '.';

const time = { hours: 13, minutes: 37 };

test('the text has weights, lamps and digits', () => {
  expect(toText(time).split('\n')).toEqual([
    '    Heures    Minutes',
    ' 8   ○  ○      ○  ○',
    ' 4   ○  ○      ○  ●',
    ' 2   ○  ●      ●  ●',
    ' 1   ●  ●      ●  ●',
    '     1  3      3  7',
  ]);
});

test('the drawing lights the same eight lamps', () => {
  expect(toDrawing(time).shapes.filter(({ colour }) => colour === '#e4572e')).toHaveLength(8);
});

test.each([toText, toSvg])('an exercise does not give the time away (%#)', (show) => {
  const answer = /[ >]37(<|$)/;
  expect(show(time, { mode: 'binary' })).toMatch(answer);
  expect(show(time, { mode: 'binary', digits: false })).not.toMatch(answer);
});
