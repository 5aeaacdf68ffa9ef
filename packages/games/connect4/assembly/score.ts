export const CELLS = 42;

/** Above every score: what an upper bound is when nothing is known. */
export const UNBOUNDED = 31;

/** The score of a win played with this many discs already down; 0 if the board is full by then. */
export function winAfter(discs: i32): i32 {
  return max(0, (CELLS + 1 - discs) >> 1);
}
