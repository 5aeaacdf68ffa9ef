// After J. B. Kruskal, "On the shortest spanning subtree of a graph and the traveling salesman
// problem" (1956).
import type { Random } from '@nsi/rng';
import { Groups } from '../groups';
import { DOWN, RIGHT, type Move, type Site } from '../site';

/** Takes the walls in a random order, and opens each one that parts cells not yet connected. */
export function* kruskal(site: Site, random: Random): Generator<Move> {
  const walls = innerWalls(site);
  random.shuffle(walls);
  const groups = new Groups(site.cells);
  for (const wall of walls) {
    const cell = wall >> 2;
    const side = wall & 3;
    if (groups.join(cell, site.neighbour(cell, side))) yield site.open(cell, side);
  }
}

/** Each wall as one number: 4 × its cell + its side. */
function innerWalls(site: Site): number[] {
  const walls = new Array<number>(2 * site.cells - site.rows - site.columns);
  for (let cell = 0, count = 0; cell < site.cells; cell++) {
    if (site.hasNeighbour(cell, RIGHT)) walls[count++] = 4 * cell + RIGHT;
    if (site.hasNeighbour(cell, DOWN)) walls[count++] = 4 * cell + DOWN;
  }
  return walls;
}
