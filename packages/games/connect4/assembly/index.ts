// What the WebAssembly module offers. `src/solver/search.ts` is its only caller.
import { Cells, hasFour, playable, threatsOf } from './bitboard';
import { winAfter } from './score';
import { search } from './search';

export { hasFour };
export { allowNodes, nodes } from './search';
export { allocate } from './table';

/** For a game still going: a lower bound on the score if above the bar, else an upper bound. */
export function probe(mover: Cells, filled: Cells, bar: i32): i32 {
  const discs = i32(popcnt(filled));
  const threats = threatsOf(mover, filled);
  if ((threats & playable(filled)) !== 0) return winAfter(discs);
  return search(mover, filled, threats, threatsOf(mover ^ filled, filled), discs, bar);
}
