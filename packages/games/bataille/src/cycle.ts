// Brent's method (1980): compare each position with one checkpoint, moved at each power of two.
import type { ByPlayer } from '@nsi/core';
import type { Pile } from './pile';

/** A past position. Ranks alone decide the play, so it holds no suits. */
export interface Checkpoint {
  readonly trick: number;
  readonly ranks: string;
}

function ranksOf(piles: ByPlayer<Pile>): string {
  return [piles[1], piles[2]].map((pile) => pile.map(({ rank }) => rank).join('')).join('/');
}

export function checkpointAt(trick: number, piles: ByPlayer<Pile>): Checkpoint {
  return { trick, ranks: ranksOf(piles) };
}

export function isCheckpointDue(trick: number, lastCheckpoint: number): boolean {
  return trick >= 2 * lastCheckpoint;
}

/** The length of the loop if the game is back at its checkpoint, else null. */
export function periodAt(
  trick: number,
  piles: ByPlayer<Pile>,
  checkpoint: Checkpoint,
): number | null {
  return ranksOf(piles) === checkpoint.ranks ? trick - checkpoint.trick : null;
}
