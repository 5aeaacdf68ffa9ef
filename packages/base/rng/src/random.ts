import { resume, type Bookmark } from './bookmark';
import type { RandomSource } from './random-source';
import { requireInteger, requireSequence } from './require';
import { keyOf, requireSeed, type Seed } from './seed';
import { Sponge } from './sponge';
import { Twister } from './twister';
import { bisect, cumulativeCounts, cumulativeWeights, isList, type Choices } from './weights';

const MAX_CHOICES = 10_000_000;

/** Draws exactly what CPython's `random.Random(seed)` draws, call for call. */
export class Random implements RandomSource {
  private readonly seed: Seed | null = null;
  private readonly stream: Twister | Sponge;

  /** Starts from a seed, or resumes from the `state` of another generator. */
  constructor(from: Seed | Bookmark) {
    if (from instanceof Sponge) {
      this.stream = from;
    } else if (typeof from === 'object') {
      this.seed = requireSeed((from as Bookmark | null)?.seed);
      this.stream = resume(from);
    } else {
      this.seed = requireSeed(from);
      this.stream = Twister.fromKey(keyOf(this.seed));
    }
  }

  /** Where the generator stands: what a game keeps in its state. */
  get state(): Bookmark {
    const { seed, stream } = this;
    if (seed !== null && stream instanceof Twister) return { seed, used: stream.used };
    throw new TypeError('A private generator has no bookmark. Seed a Random from its draws.');
  }

  random(): number {
    return (this.bits(27) * 2 ** 26 + this.bits(26)) / 2 ** 53;
  }

  getrandbits(count: number): number {
    if (count === 32) return this.stream.next();
    requireInteger('count', count, 0, 53);
    return count === 0 ? 0 : this.bits(count);
  }

  randrange(start: number, stop?: number, step = 1): number {
    if (stop === undefined) return this.randrange(0, start, step);
    requireInteger('start', start);
    requireInteger('stop', stop);
    requireInteger('step', step);
    const count = Math.ceil((stop - start) / step);
    if (step === 0 || count <= 0) {
      throw new RangeError(`The range from ${start} to ${stop} by ${step} is empty.`);
    }
    requireInteger('The width of a range', stop - start);
    return start + step * this.below(count);
  }

  randint(min: number, max: number): number {
    requireInteger('min', min);
    requireInteger('max', max, min);
    requireInteger('The width of a range', max - min + 1);
    return min + this.below(max - min + 1);
  }

  choice<T>(items: ArrayLike<T>): T {
    requireSequence(items, 1);
    return items[this.below(items.length)];
  }

  /** The weights may come second, as in Python. */
  choices<T>(
    items: ArrayLike<T>,
    second?: Choices | readonly number[] | null,
    third?: Choices,
  ): T[] {
    const given: Choices = isList(second)
      ? { ...third, weights: second }
      : { ...second, ...(second ? {} : third) };
    const { k = 1 } = given;
    requireInteger('k', k, 0, MAX_CHOICES);
    requireSequence(items, Math.min(k, 1));
    const ends = cumulativeWeights(given, items.length);
    const indexAt = ends
      ? (fraction: number) => bisect(ends, fraction * ends[ends.length - 1])
      : (fraction: number) => Math.floor(fraction * items.length);
    return Array.from({ length: k }, () => items[indexAt(this.random())]);
  }

  shuffle(items: unknown[]): void {
    requireSequence(items);
    // `below` with no branch to mispredict: a draw that is too large swaps an item with itself.
    for (let last = items.length - 1; last > 0;) {
      const drawn = this.stream.next() >>> Math.clz32(last + 1);
      const rejected = (last - drawn) >> 31; // -1 or 0
      const other = (drawn & ~rejected) | (last & rejected);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
      last -= 1 + rejected;
    }
  }

  sample<T>(items: ArrayLike<T>, k: number, options?: { counts?: readonly number[] }): T[] {
    requireSequence(items);
    const counts = isList(options) ? options : options?.counts;
    if (!counts) return this.indexes(items.length, k).map((index) => items[index]);
    requireInteger('k', k, 0, MAX_CHOICES);
    const ends = cumulativeCounts(counts, items.length);
    return this.indexes(ends.at(-1) ?? 0, k).map((index) => items[bisect(ends, index)]);
  }

  uniform(from: number, to: number): number {
    if (!Number.isFinite(from) || !Number.isFinite(to)) {
      throw new RangeError(`uniform needs two finite numbers, got ${from} and ${to}.`);
    }
    return from + (to - from) * this.random();
  }

  /** Python's `sample(range(length), k)`. */
  private indexes(length: number, k: number): number[] {
    requireInteger('k', k, 0, length);
    if (length > largestPool(k)) {
      const indexes = new Set<number>();
      while (indexes.size < k) indexes.add(this.below(length));
      return [...indexes];
    }
    const pool = Array.from({ length }, (_, index) => index);
    return Array.from({ length: k }, (_, taken) => {
      const left = length - taken;
      const place = this.below(left);
      const index = pool[place];
      pool[place] = pool[left - 1];
      return index;
    });
  }

  private bits(count: number): number {
    const low = this.stream.next();
    if (count <= 32) return low >>> (32 - count);
    return low + (this.stream.next() >>> (64 - count)) * 2 ** 32;
  }

  private below(limit: number): number {
    const count = limit < 2 ** 32 ? 32 - Math.clz32(limit) : 64 - Math.clz32(limit / 2 ** 32);
    let value: number;
    do value = this.bits(count);
    while (value >= limit);
    return value;
  }
}

/**
 * Python's methods on a stream that is quick to start and does not give its secret away, short of
 * trying every secret. It is not Python's stream, and has no bookmark.
 */
export function privateRandom(secret: string): RandomSource {
  if (typeof secret !== 'string')
    throw new TypeError(`A secret is a string, got ${typeof secret}.`);
  // The constructor's signature leaves this way in out, as it is not for users.
  return new Random(new Sponge(secret) as never);
}

/** CPython samples from a copy of the items up to this length, and by retrying beyond it. */
function largestPool(k: number): number {
  if (k <= 5) return 21;
  let table = 1;
  while (table < 3 * k) table *= 4;
  return 21 + table;
}
