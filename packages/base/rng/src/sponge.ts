// A sponge on Bernstein's ChaCha permutation, with eight rounds. It starts twenty times as fast as
// the twister, and half of its state never comes out, so that it cannot be run backwards.

/** How many of the sixteen words take text in and give draws out. */
const RATE = 8;
const DOUBLE_ROUNDS = 4;
/** ChaCha's own constants end it: the permutation would leave zeros as they are. */
// prettier-ignore
const START = Int32Array.of(
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x61707865, 0x3320646e, 0x79622d32, 0x6b206574,
);

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

export function quarterRound(words: Int32Array, a: number, b: number, c: number, d: number): void {
  words[d] = rotate(words[d] ^ (words[a] += words[b]), 16);
  words[b] = rotate(words[b] ^ (words[c] += words[d]), 12);
  words[d] = rotate(words[d] ^ (words[a] += words[b]), 8);
  words[b] = rotate(words[b] ^ (words[c] += words[d]), 7);
}

/** The columns of a 4 × 4 square, then its diagonals. */
function permute(words: Int32Array): void {
  for (let round = 0; round < 2 * DOUBLE_ROUNDS; round++) {
    const slant = round & 1;
    for (let a = 0; a < 4; a++) {
      const b = 4 + ((a + slant) & 3);
      quarterRound(words, a, b, 8 + ((a + 2 * slant) & 3), 12 + ((a + 3 * slant) & 3));
    }
  }
}

/** An endless stream of 32-bit words, which keeps no trace of its text that can be read. */
export class Sponge {
  readonly #words = new Int32Array(START);
  #index = RATE;

  constructor(text: string) {
    const words = this.#words;
    words[RATE] = text.length;
    for (let at = 0; at < text.length; at++) {
      if (at > 0 && at % (2 * RATE) === 0) permute(words);
      words[(at >> 1) % RATE] ^= text.charCodeAt(at) << (16 * (at & 1));
    }
  }

  next(): number {
    if (this.#index === RATE) {
      permute(this.#words);
      this.#index = 0;
    }
    return this.#words[this.#index++] >>> 0;
  }
}
