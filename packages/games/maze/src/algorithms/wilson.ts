// D. B. Wilson, "Generating random spanning trees more quickly than the cover time" (1996).
import type { Random } from '@nsi/rng';
import { Coin } from '../coin';
import type { Move, Site } from '../site';

/**
 * From each cell still outside, walks at random until it meets the maze, then digs that walk
 * without its loops. Every perfect maze is equally likely.
 */
export function* wilson(site: Site, random: Random, root?: number): Generator<Move> {
  const coin = new Coin(random);
  const isInside = new Uint8Array(site.cells);
  // Keeping only the last way out of each cell is what erases the loops.
  const wayOut = new Uint8Array(site.cells);
  // Any cell would do, but the walks find the middle one soonest.
  isInside[root ?? site.at(site.rows >> 1, site.columns >> 1)] = 1;

  for (let start = 0; start < site.cells; start++) {
    for (let cell = start; !isInside[cell];) {
      const side = 2 * coin.toss() + coin.toss();
      if (!site.hasNeighbour(cell, side)) continue;
      wayOut[cell] = side;
      yield site.walk(cell, side);
      cell = site.neighbour(cell, side);
    }
    for (let cell = start; !isInside[cell]; cell = site.neighbour(cell, wayOut[cell])) {
      isInside[cell] = 1;
      yield site.open(cell, wayOut[cell]);
    }
  }
}
