// The moves that wait to be searched: one list for each number of discs, so nothing is allocated.
import { Cells } from './bitboard';
import { CELLS } from './score';

@unmanaged
export class Candidate {
  move: Cells;
  /** Its player's threats once it is played. */
  threats: Cells;
  /** Its merit, then its slot in the three low bits: the greatest rank says where to look. */
  rank: i32;
}

const SLOTS = 8;
const SLOT_BYTES = 32;
const lists = memory.data(CELLS * SLOTS * SLOT_BYTES, 32);

function candidateAt(discs: i32, slot: i32): Candidate {
  return changetype<Candidate>(lists + (discs * SLOTS + slot) * SLOT_BYTES);
}

export function addCandidate(discs: i32, slot: i32, move: Cells, threats: Cells, merit: i32): void {
  const candidate = candidateAt(discs, slot);
  candidate.move = move;
  candidate.threats = threats;
  candidate.rank = merit * SLOTS + slot;
}

/** Takes the most promising move left. The first one often suffices, so the list is not sorted. */
export function takeCandidate(discs: i32, length: i32): Candidate {
  let best = i32.MIN_VALUE;
  for (let slot = 0; slot < length; slot++) best = max(best, candidateAt(discs, slot).rank);
  const candidate = candidateAt(discs, best & (SLOTS - 1));
  candidate.rank = i32.MIN_VALUE;
  return candidate;
}
