// The transposition table: bounds on the scores of positions already searched.
//
// An entry is 64 bits: | hash: 47 | effort: 5 | upper bound: 6 | lower bound: 6 |. The hash is a
// bijection of the 55-bit key, and the 8 bits that the entry drops are part of its address, so two
// positions are never confused. An entry of zeros says nothing.
import { Cells } from './bitboard';
import { UNBOUNDED } from './score';

export type Hash = u64;
export type Entry = u64;

/** Two entries: the one that took the most effort, then the latest. */
const BUCKET_BYTES = 16;

// Late positions are many, cheap and soon forgotten. They have a table of their own, small enough
// to stay in the processor's cache.
const LATE = 24;
const LATE_BITS = 15;
const LATE_START: usize = 1 << 16;
const MAIN_START: usize = LATE_START + (BUCKET_BYTES << LATE_BITS);

/** Any odd number gives a bijection. This one, 2^55 over the golden ratio, spreads keys evenly. */
const SCRAMBLE = (u64(0x4f1bbc) << 32) | 0xdcbfa53f;

let mainBits = 0;

/** Makes room for the main table, rounded down to a power of two. False if memory is refused. */
export function allocate(megabytes: u32): bool {
  mainBits = 31 - clz(megabytes * ((1 << 20) / BUCKET_BYTES));
  const pages = i32((u64(MAIN_START) + (u64(BUCKET_BYTES) << mainBits) + 0xffff) >> 16);
  return memory.grow(pages - memory.size()) >= 0;
}

/** Adding a column's filled cells to one player's discs gives a byte that no other column has. */
export function keyOf(mover: Cells, filled: Cells): u64 {
  return mover + filled;
}

/** A position and its mirror image share a hash. */
export function hashOf(key: u64, mirroredKey: u64): Hash {
  return min(key, mirroredKey) * (SCRAMBLE << 9);
}

function bucketOf(hash: Hash, discs: i32): usize {
  const isLate = discs >= LATE;
  const index = usize(hash >> (64 - select(LATE_BITS, mainBits, isLate)));
  return select(LATE_START, MAIN_START, isLate) + index * BUCKET_BYTES;
}

function holds(entry: Entry, hash: Hash): bool {
  return (entry ^ (hash << 8)) >> 17 === 0;
}

function effortOf(entry: Entry): i32 {
  return (i32(entry) >> 12) & 31;
}

export function lowerBound(entry: Entry): i32 {
  return (i32(entry) & 63) - UNBOUNDED;
}

export function upperBound(entry: Entry): i32 {
  return UNBOUNDED - ((i32(entry) >> 6) & 63);
}

export function recall(hash: Hash, discs: i32): Entry {
  const bucket = bucketOf(hash, discs);
  const hardest = load<Entry>(bucket);
  const latest = load<Entry>(bucket, 8);
  return select(hardest, select<Entry>(latest, 0, holds(latest, hash)), holds(hardest, hash));
}

export function remember(hash: Hash, discs: i32, lower: i32, upper: i32, nodes: u64): void {
  const effort = min(31, 64 - i32(clz(nodes)));
  const entry =
    (hash << 8) | u64((effort << 12) | ((UNBOUNDED - upper) << 6) | (lower + UNBOUNDED));
  const bucket = bucketOf(hash, discs);
  const hardest = load<Entry>(bucket);
  if (holds(hardest, hash)) {
    store<Entry>(bucket, entry);
  } else {
    const isHarder = effort >= effortOf(hardest);
    store<Entry>(bucket, select(entry, hardest, isHarder));
    store<Entry>(bucket, select(hardest, entry, isHarder), 8);
  }
}
