// Depth-first search, known in mazes since Trémaux (É. Lucas, Récréations mathématiques, 1882).
import type { Random } from '@nsi/rng';
import { opposite, type Move, type Site } from '../site';

const UNVISITED = 0;
const VISITED = 1;

/** An explorer digs towards any cell not yet visited, and goes back one cell when there is none. */
export function* backtracker(site: Site, random: Random, start?: number): Generator<Move> {
  const marks = new Uint8Array(site.cells);
  const wayBack = new Uint8Array(site.cells);
  let cell = start ?? site.at(site.rows - 1, 0);
  marks[cell] = VISITED;

  for (let visited = 1; visited < site.cells;) {
    const sides = site.sidesTowards(cell, marks, UNVISITED);
    if (sides.length > 0) {
      const side = random.choice(sides);
      yield site.open(cell, side);
      cell = site.neighbour(cell, side);
      marks[cell] = VISITED;
      wayBack[cell] = opposite(side);
      visited++;
    } else {
      yield site.goBack(cell, wayBack[cell]);
      cell = site.neighbour(cell, wayBack[cell]);
    }
  }
}
