import { expect, test } from 'vitest';
import { isPerfect, whyNotPerfect } from '.';

test('192 of the 4,096 ways to wall a 3 × 3 grid are perfect', () => {
  const upperRows = [...Array(32).keys()].map((n) => `${n & 3}${(n >> 2) & 3}${(n >> 4) * 2}`);
  const mazes = upperRows.flatMap((top) =>
    upperRows.flatMap((middle) =>
      ['000', '010', '100', '110'].map((last) => ({
        rows: 3,
        columns: 3,
        passages: [top, middle, last],
      })),
    ),
  );
  expect(mazes.filter(isPerfect)).toHaveLength(192);
});

test.each([
  [['32', '10'], 'loop', 'The cell at row 2, column 2 is on a loop.'],
  [['20', '10'], 'unreachable', 'The cell at row 1, column 2 cannot be reached from the entrance.'],
])('says why %j is not perfect', (passages, reason, en) => {
  expect(whyNotPerfect({ rows: 2, columns: 2, passages })).toMatchObject({ reason, text: { en } });
});
