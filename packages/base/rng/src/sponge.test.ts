import { expect, test } from 'vitest';
import { privateRandom } from './random';
import { quarterRound } from './sponge';

const firstWords = (secret) => {
  const random = privateRandom(secret);
  return Array.from({ length: 20 }, () => random.getrandbits(32));
};

test("the quarter round is ChaCha's, on the example of RFC 8439", () => {
  const words = Int32Array.of(0x11111111, 0x01020304, 0x9b8d6f43, 0x01234567);
  quarterRound(words, 0, 1, 2, 3);
  expect(words).toEqual(Int32Array.of(0xea2a92f4, 0xcb1cf8ce, 0x4581472e, 0x5881c4bb));
});

test('a secret always gives the same words, and shares none with a near one', () => {
  expect(firstWords('1:42')).toEqual(firstWords('1:42'));
  const long = 'x'.repeat(40);
  const near = [...long].map((_, at) => `${long.slice(0, at)}y${long.slice(at + 1)}`);
  const words = ['', '\0', '1:42', '2:42', long, ...near].flatMap(firstWords);
  expect(new Set(words).size).toBe(words.length);
});

test('the first draws of two seats are even and unrelated, over seeds that follow each other', () => {
  const counts = new Array(49).fill(0);
  for (let seed = 0; seed < 49_000; seed++) {
    const [one, two] = [1, 2].map((seat) => privateRandom(`${seat}:${seed}`).randrange(7));
    counts[7 * one + two]++;
  }
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquared).toBeLessThan(85); // Chance goes past it one time in a thousand.
});

test('shows neither its secret nor its words', () => {
  const random = privateRandom('telltale');
  expect(JSON.parse(JSON.stringify(random))).toEqual({ seed: null, stream: {} });
  expect(() => random.state).toThrow(TypeError);
  expect(() => privateRandom(42)).toThrow(TypeError);
});
