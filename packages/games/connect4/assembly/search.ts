// Negamax with a null window: each search answers one question, "is the score above this bar?"
import { Cells, firstOf, hasSeveral, mirror, mirrorCell, safeMoves, threatsOf } from './bitboard';
import { addCandidate, takeCandidate } from './candidates';
import { claimevenBound } from './claimeven';
import { cellMerit, linesTouching, reward, threatMerit } from './ordering';
import { UNBOUNDED, winAfter } from './score';
import { hashOf, keyOf, lowerBound, recall, remember, upperBound } from './table';

/** The host throws from here, which abandons the search and leaves the table sound. */
declare function outOfNodes(): void;

/** How many positions have been searched, forced ones included. */
export let nodes: u64 = 0;
let nodeLimit: u64 = 0;

export function allowNodes(budget: u64): void {
  nodeLimit = nodes + budget;
}

/**
 * A result above the bar is a lower bound on the mover's score; any other is an upper bound.
 * The mover must have no win in one move.
 */
export function search(
  mover: Cells,
  filled: Cells,
  myThreats: Cells,
  theirThreats: Cells,
  discs: i32,
  bar: i32,
): i32 {
  if (nodes === nodeLimit) outOfNodes();
  const start = nodes++;

  let moves = safeMoves(filled, theirThreats);
  if (moves === 0) return -winAfter(discs + 1);

  const key = keyOf(mover, filled);
  const hash = hashOf(key, mirror(key));
  const known = recall(hash, discs);
  const lower = max(lowerBound(known), -winAfter(discs + 3));
  const upper = min(upperBound(known), winAfter(discs + 2));
  if (lower > bar) return lower;
  if (upper <= bar) return upper;

  const other = mover ^ filled;
  if (!hasSeveral(moves)) {
    const threats = threatsOf(mover | moves, filled | moves);
    let score = -claimevenBound(other, filled | moves, threats, discs + 1);
    if (score <= bar) {
      score = -search(other, filled | moves, theirThreats & ~moves, threats, discs + 1, -bar - 1);
    }
    remember(hash, discs, score > bar ? score : lower, score > bar ? upper : score, nodes - start);
    return score;
  }

  // The table may settle some moves already. Asking for all of them at once overlaps the waits.
  let best = -UNBOUNDED;
  const nextKey = keyOf(other, filled);
  const mirroredKey = mirror(nextKey);
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const move = firstOf(rest);
    const reply = recall(hashOf(nextKey + move, mirroredKey + mirrorCell(move)), discs + 1);
    if (-upperBound(reply) > bar) {
      remember(hash, discs, -upperBound(reply), upper, 1);
      return -upperBound(reply);
    }
    const fails = -lowerBound(reply) <= bar;
    best = max(best, select(-lowerBound(reply), best, fails));
    moves ^= select<Cells>(move, 0, fails);
  }

  // A move may also win outright, or be proved good enough by claimeven. The others are ranked.
  const myLines = linesTouching(mover);
  const theirLines = linesTouching(other);
  let length = 0;
  for (; moves !== 0; moves &= moves - 1) {
    const move = firstOf(moves);
    const threats = threatsOf(mover | move, filled | move);
    if (safeMoves(filled | move, threats) === 0) return winAfter(discs + 2);
    const assured = -claimevenBound(other, filled | move, threats, discs + 1);
    if (assured > bar) {
      remember(hash, discs, assured, upper, 1);
      return assured;
    }
    const merit =
      cellMerit(move, discs, myLines, theirLines) +
      threatMerit(move, threats, myThreats, theirThreats, filled | move, discs);
    addCandidate(discs, length++, move, threats, merit);
  }
  // None of them wins on the mover's next turn, which lowers the ceiling.
  if (winAfter(discs + 4) <= bar) return max(best, winAfter(discs + 4));

  let tried: Cells = 0;
  for (let left = length; left > 0; left--) {
    const candidate = takeCandidate(discs, length);
    const move = candidate.move;
    const theirs = theirThreats & ~move;
    const score = -search(other, filled | move, theirs, candidate.threats, discs + 1, -bar - 1);
    if (score > bar) {
      if (tried !== 0) reward(move, tried, discs);
      remember(hash, discs, score, upper, nodes - start);
      return score;
    }
    best = max(best, score);
    tried |= move;
  }
  remember(hash, discs, lower, best, nodes - start);
  return best;
}
