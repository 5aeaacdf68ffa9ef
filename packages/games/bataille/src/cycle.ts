// Brent's method (1980): compare each position with one checkpoint, moved at each power of two.
import type { Pile } from './pile';
import type { BySeat } from './seats';

/** A past position. Ranks alone decide the play, so it holds no suits. */
export interface Checkpoint {
  readonly trick: number;
  readonly ranks: string;
}

function ranksOf(piles: BySeat<Pile>): string {
  return Object.values(piles)
    .map((pile) => pile.map(({ rank }) => rank).join(''))
    .join('/');
}

export function checkpointAt(trick: number, piles: BySeat<Pile>): Checkpoint {
  return { trick, ranks: ranksOf(piles) };
}

export function isCheckpointDue(trick: number, lastCheckpoint: number): boolean {
  return trick >= 2 * lastCheckpoint;
}

/** The length of the loop if the game is back at its checkpoint, else null. */
export function periodAt(
  trick: number,
  piles: BySeat<Pile>,
  checkpoint: Checkpoint,
): number | null {
  // One card tells most positions apart, for much less than spelling them out.
  if (!checkpoint.ranks.startsWith(piles[1].at(0)?.rank ?? '/')) return null;
  return ranksOf(piles) === checkpoint.ranks ? trick - checkpoint.trick : null;
}
