// A set of cells is one 64-bit integer, a byte for each column. The two spare bits of each byte
// stay clear, so that a shifted line never wraps from one column into the next.
//
//   5 13 21 29 37 45 53
//   4 12 20 28 36 44 52
//   3 11 19 27 35 43 51
//   2 10 18 26 34 42 50
//   1  9 17 25 33 41 49
//   0  8 16 24 32 40 48

export type Cells = u64;

export const BOTTOM: Cells = 0x01_01_01_01_01_01_01;
export const BOARD: Cells = BOTTOM * 0b111111;
/** Rows count from 1 at the bottom, as in Allis's thesis. */
export const ODD_ROWS: Cells = BOTTOM * 0b010101;
export const EVEN_ROWS: Cells = BOTTOM * 0b101010;

// The shift from a cell to the next one of a line.
export const UP: u64 = 1;
export const FALLING: u64 = 7;
export const ACROSS: u64 = 8;
export const RISING: u64 = 9;

export function count(cells: Cells): i32 {
  return i32(popcnt(cells));
}

export function hasSeveral(cells: Cells): bool {
  return (cells & (cells - 1)) !== 0;
}

export function firstOf(cells: Cells): Cells {
  return cells & (0 - cells);
}

/** The lowest empty cell of each column. */
export function playable(filled: Cells): Cells {
  return (filled + BOTTOM) & BOARD;
}

/** Every cell that is higher than one of these in its column. */
export function above(cells: Cells): Cells {
  const capped = cells | (BOTTOM << 6);
  return ~(capped ^ (capped - BOTTOM)) & BOARD;
}

/** The whole of each column that holds one of these cells. */
export function columnsOf(cells: Cells): Cells {
  return (((cells + BOARD) >> 6) & BOTTOM) * 0b111111;
}

export function mirror(cells: Cells): Cells {
  return bswap(cells) >> 8;
}

/** The same as `mirror` for a single cell, and quicker. */
export function mirrorCell(cell: Cells): Cells {
  const index = ctz(cell);
  return u64(1) << ((index ^ 56) - 8);
}

/** The first cell of each line of four, in one direction. */
export function lineStarts(cells: Cells, step: u64): Cells {
  const pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

export function hasFour(cells: Cells): bool {
  const straight = lineStarts(cells, UP) | lineStarts(cells, ACROSS);
  return (straight | lineStarts(cells, RISING) | lineStarts(cells, FALLING)) !== 0;
}

function completions(discs: Cells, step: u64): Cells {
  const before = discs << step;
  const after = discs >> step;
  const twoBefore = before & (discs << (2 * step));
  const twoAfter = after & (discs >> (2 * step));
  return (
    (twoBefore & (after | (discs << (3 * step)))) | (twoAfter & (before | (discs >> (3 * step))))
  );
}

/** The empty cells, playable or not, where one more of these discs would make four. */
export function threatsOf(discs: Cells, filled: Cells): Cells {
  const stacked = (discs << 1) & (discs << 2) & (discs << 3);
  const slanted = completions(discs, RISING) | completions(discs, FALLING);
  return (stacked | slanted | completions(discs, ACROSS)) & (BOARD ^ filled);
}

/** The moves after which the opponent cannot win at once. */
export function safeMoves(filled: Cells, theirThreats: Cells): Cells {
  const moves = playable(filled);
  const blocks = moves & theirThreats;
  if (hasSeveral(blocks)) return 0;
  return select(blocks, moves, blocks !== 0) & ~(theirThreats >> 1);
}
