// MT19937, after Matsumoto and Nishimura (1998), with their 2002 seeding by array.

export const WORDS = 624;
const OFFSET = 397;

const UNSEEDED = new Int32Array(WORDS).fill(19650218);
for (let i = 1; i < WORDS; i++) {
  UNSEEDED[i] = Math.imul(1812433253, spread(UNSEEDED[i - 1])) + i;
}

function spread(word: number): number {
  return word ^ (word >>> 30);
}

/** An endless stream of 32-bit words. */
export class Twister {
  private index: number;
  /** Whether the words are twisted to their end and lent to copies, so only to be read. */
  private isShared = false;

  constructor(
    private words: Int32Array,
    public used: number,
  ) {
    this.index = used % WORDS;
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
    return new Twister(words, 0);
  }

  /** Copies share their words until these run out: a game makes one at each draw. */
  copy(): Twister {
    if (!this.isShared) {
      for (let index = this.index; index < WORDS; index++) twist(this.words, index);
      this.isShared = true;
    }
    const copy = new Twister(this.words, this.used);
    copy.isShared = true;
    return copy;
  }

  skipTo(used: number): void {
    if (this.isShared) {
      const skipped = Math.min(used - this.used, WORDS - 1 - this.index);
      this.index += skipped;
      this.used += skipped;
    }
    while (this.used < used) this.next();
  }

  /** Twists one word at a time, so that a short game does not pay for 624 of them. */
  next(): number {
    const { words, index } = this;
    let word = this.isShared ? words[index] : twist(words, index);
    this.used++;
    if (++this.index === WORDS) this.wrap();

    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  private wrap(): void {
    if (this.isShared) this.words = this.words.slice();
    this.isShared = false;
    this.index = 0;
  }
}

function twist(words: Int32Array, index: number): number {
  const following = index === WORDS - 1 ? 0 : index + 1;
  const far = index < WORDS - OFFSET ? index + OFFSET : index + OFFSET - WORDS;
  const joined = (words[index] & 0x80000000) | (words[following] & 0x7fffffff);
  return (words[index] = words[far] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df));
}
