import { expect, test } from 'vitest';
import { allCodes, feedback } from './index';

test('secret 1234 and guess 1122 give one black and one white', () => {
  expect(feedback([1, 2, 3, 4], [1, 1, 2, 2])).toEqual({ black: 1, white: 1 });
});

test('blacks and whites add up to the lesser count of each colour', () => {
  const count = (code, colour) => code.filter((peg) => peg === colour).length;
  const codes = allCodes({ colours: 3 });
  for (const secret of codes) {
    const expected = codes.map((guess) => {
      const black = guess.filter((colour, peg) => colour === secret[peg]).length;
      const [a, b, c] = [0, 1, 2].map((each) => Math.min(count(secret, each), count(guess, each)));
      return { black, white: a + b + c - black };
    });
    expect(codes.map((guess) => feedback(secret, guess))).toEqual(expected);
  }
});

test.each([
  [[1, 2], [1]],
  [[], []],
  ['12', '12'],
  [[-1], [0]],
  [[0], [0.5]],
  [[0], null],
])('refuses %j against %j', (secret, guess) => {
  expect(() => feedback(secret, guess)).toThrow(expect.objectContaining({ code: 'bad-code' }));
});
