import { sha512 } from '@noble/hashes/sha2';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils';

/** A safe integer, or a string of at most 10,000 characters. */
export type Seed = number | string;

const MAX_SEED_LENGTH = 10_000;

/** Whether `new Random(value)` accepts this seed. */
export function isSeed(value: unknown): value is Seed {
  return typeof value === 'string' ? value.length <= MAX_SEED_LENGTH : Number.isSafeInteger(value);
}

export function requireSeed(value: unknown): Seed {
  if (isSeed(value)) return value === 0 ? 0 : value; // JSON has no -0
  const expected = `A seed is a safe integer or a string of at most ${MAX_SEED_LENGTH} characters`;
  if (typeof value === 'string') throw new RangeError(`${expected}, got ${value.length}.`);
  if (typeof value === 'number') throw new RangeError(`${expected}, got ${value}.`);
  throw new TypeError(`${expected}, got ${value === null ? 'null' : typeof value}.`);
}

/** Reads a typed seed: digits are an integer, anything else is a string in NFC form. */
export function parseSeed(text: string): Seed {
  return requireSeed(/^\d+$/.test(text) ? Number(text) : text.normalize('NFC'));
}

/** A fresh seed, short enough to copy onto a whiteboard. */
export function randomSeed(): number {
  // eslint-disable-next-line no-restricted-properties -- the one impure function, by design
  return Math.floor(Math.random() * 1_000_000_000);
}

/** The 32-bit words, lowest first, that CPython gives the twister for this seed. */
export function keyOf(seed: Seed): number[] {
  if (typeof seed === 'number') {
    const size = Math.abs(seed);
    return size < 2 ** 32 ? [size] : [size % 2 ** 32, Math.floor(size / 2 ** 32)];
  }
  const text = utf8ToBytes(seed);
  const bytes = concatBytes(text, sha512(text)).reverse();
  const key = new Array<number>(Math.ceil(bytes.length / 4)).fill(0);
  bytes.forEach((byte, index) => (key[index >> 2] |= byte << (8 * (index % 4))));
  while (key.length > 1 && key.at(-1) === 0) key.pop();
  return key;
}
