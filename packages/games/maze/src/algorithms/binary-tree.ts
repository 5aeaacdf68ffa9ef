// J. Buck, Mazes for Programmers (2015).
import type { Random } from '@nsi/rng';
import { Coin } from '../coin';
import { RIGHT, UP, type Move, type Site } from '../site';

/** Each cell opens upwards or to the right, on the toss of a coin where it has the choice. */
export function* binaryTree(site: Site, random: Random): Generator<Move> {
  const coin = new Coin(random);
  for (let cell = 0; cell < site.cells; cell++) {
    const canGoRight = site.hasNeighbour(cell, RIGHT);
    if (site.hasNeighbour(cell, UP) && (!canGoRight || coin.toss())) yield site.open(cell, UP);
    else if (canGoRight) yield site.open(cell, RIGHT);
  }
}
