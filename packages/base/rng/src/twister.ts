// MT19937, after Matsumoto and Nishimura (1998), with their 2002 seeding by array.

export const WORDS = 624;
const OFFSET = 397;
/** Twisted at a time, so that a short game does not pay for all 624. It must divide them. */
const BATCH = 52;

const UNSEEDED = new Int32Array(WORDS).fill(19650218);
for (let i = 1; i < WORDS; i++) {
  UNSEEDED[i] = Math.imul(1812433253, spread(UNSEEDED[i - 1])) + i;
}

function spread(word: number): number {
  return word ^ (word >>> 30);
}

/** An endless stream of 32-bit words. */
export class Twister {
  private index = 0;
  /** How many of the words are twisted, and how many were drawn before the first of them. */
  private ready = 0;
  private earlier = 0;
  /** Whether the words are lent to copies, so only to be read. */
  private isShared = false;

  private constructor(private words: Int32Array) {}

  get used(): number {
    return this.earlier + this.index;
  }

  static fromKey(key: readonly number[]): Twister {
    const words = UNSEEDED.slice();
    let word = words[0];
    let i = 1;
    for (let left = Math.max(WORDS, key.length), k = 0; left > 0; left--) {
      word = words[i] = ((words[i] ^ Math.imul(spread(word), 1664525)) + (key[k] | 0) + k) | 0;
      if (++i === WORDS) i = 1;
      if (++k === key.length) k = 0;
    }
    for (let left = WORDS - 1; left > 0; left--) {
      word = words[i] = ((words[i] ^ Math.imul(spread(word), 1566083941)) - i) | 0;
      if (++i === WORDS) i = 1;
    }
    words[0] = 1 << 31;
    return new Twister(words);
  }

  /** Copies share their words until these run out: a game makes one at each draw. */
  copy(): Twister {
    while (this.ready < WORDS) this.twist();
    const copy = new Twister(this.words);
    copy.index = this.index;
    copy.ready = WORDS;
    copy.earlier = this.earlier;
    copy.isShared = this.isShared = true;
    return copy;
  }

  skipTo(used: number): void {
    while (this.earlier + this.ready < used) this.twist();
    this.index = used - this.earlier;
  }

  next(): number {
    if (this.index === this.ready) this.twist();
    let word = this.words[this.index++];
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  private twist(): void {
    if (this.ready === WORDS) {
      if (this.isShared) this.words = this.words.slice();
      this.isShared = false;
      this.earlier += WORDS;
      this.index = this.ready = 0;
    }
    const { words, ready } = this;
    for (let index = ready; index < ready + BATCH; index++) {
      const following = index === WORDS - 1 ? 0 : index + 1;
      const far = index < WORDS - OFFSET ? index + OFFSET : index + OFFSET - WORDS;
      const joined = (words[index] & 0x80000000) | (words[following] & 0x7fffffff);
      words[index] = words[far] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
    }
    this.ready += BATCH;
  }
}
