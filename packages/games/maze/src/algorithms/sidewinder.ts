// J. Buck, Mazes for Programmers (2015).
import type { Random } from '@nsi/rng';
import { Coin } from '../coin';
import { RIGHT, UP, type Move, type Site } from '../site';

/** Cuts each row into corridors at random, and opens each one upwards once. The top row is one corridor. */
export function* sidewinder(site: Site, random: Random): Generator<Move> {
  const coin = new Coin(random);
  for (let cell = 0, corridorStart = 0; cell < site.cells; cell++) {
    const isTopRow = !site.hasNeighbour(cell, UP);
    if (site.hasNeighbour(cell, RIGHT) && (isTopRow || coin.toss())) {
      yield site.open(cell, RIGHT);
    } else {
      if (!isTopRow) yield site.open(random.randint(corridorStart, cell), UP);
      corridorStart = cell + 1;
    }
  }
}
