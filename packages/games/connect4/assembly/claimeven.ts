// Victor Allis, "A Knowledge-based Approach of Connect-Four" (1988): claimeven and baseinverse.
// The follower answers each move by playing on top of it, which shares out the empty cells in
// advance. If the mover's share holds no line, the mover cannot win, and nothing need be searched.
import {
  above,
  BOARD,
  BOTTOM,
  Cells,
  columnsOf,
  count,
  EVEN_ROWS,
  firstOf,
  hasFour,
  ODD_ROWS,
  playable,
} from './bitboard';
import { CELLS, UNBOUNDED, winAfter } from './score';

/** A score that the mover cannot exceed if the other player only follows. */
export function claimevenBound(
  mover: Cells,
  filled: Cells,
  followerThreats: Cells,
  discs: i32,
): i32 {
  const next = playable(filled);
  const waiting = followerThreats & ~next;

  // The follower gets the even rows. It can take the odd rows of a column instead, if a threat of
  // its own ends the game there. The first player needs one such column; the second, none or two.
  const oddThreats = waiting & ODD_ROWS & ~above(waiting & EVEN_ROWS);
  let claimed = EVEN_ROWS;
  if (discs & 1) {
    if (oddThreats === 0) return UNBOUNDED;
    claimed ^= columnsOf(firstOf(oddThreats));
  } else {
    const columns = columnsOf(oddThreats);
    if (count(columns & BOTTOM) === 2) claimed ^= columns;
  }

  // A cell that is playable already cannot be claimed. There is an even number of those, so the
  // follower answers one with another. They all count as the mover's, who has the choice.
  const followerShare = claimed & ~filled & ~next;
  const fatal = followerThreats & followerShare;
  const neverPlayed = above(fatal);
  if (hasFour(mover | (BOARD & ~filled & ~followerShare & ~neverPlayed))) return UNBOUNDED;

  // The mover holds out longest by filling all the rest before playing under a fatal cell.
  if (fatal !== 0) {
    const leftEmpty = count(neverPlayed) + 2 * count(fatal & ~neverPlayed) - 1;
    return -winAfter(CELLS - leftEmpty);
  }
  const follower = mover ^ filled;
  if (!hasFour(follower | followerShare)) return 0;
  // The sooner a line is finished in its column, the more cells stay empty above it.
  if (hasFour(follower | (followerShare & (BOTTOM * 0b11)))) return -3;
  return hasFour(follower | (followerShare & (BOTTOM * 0b1111))) ? -2 : -1;
}
