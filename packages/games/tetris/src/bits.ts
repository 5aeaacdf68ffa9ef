// Long strings of bits, read 32 at a time from any index.

/** The 32 bits from an index on, lowest first. */
export function bitsAt(words: Int32Array, index: number): number {
  const word = index >> 5;
  // Two shifts, as a shift by 32 would be none.
  return (words[word] >>> index) | ((words[word + 1] << 1) << ~index);
}

export function hasBit(words: Int32Array, index: number): boolean {
  return (words[index >> 5] & (1 << index)) !== 0;
}

/** A mask of the lowest `count` bits, or of all 32. */
export function lowBits(count: number): number {
  if (count <= 0) return 0;
  return count >= 32 ? -1 : ~(-1 << count);
}

/** How many bits are set before the first clear one. */
export function trailingOnes(bits: number): number {
  return 32 - Math.clz32(bits & ~(bits + 1));
}
