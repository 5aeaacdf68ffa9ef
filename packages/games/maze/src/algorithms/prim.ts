// After R. C. Prim, "Shortest connection networks and some generalizations" (1957).
import type { Random } from '@nsi/rng';
import { opposite, type Move, type Site } from '../site';

const FAR = 0;
const FRONTIER = 1;
const INSIDE = 2;

/** The maze grows from one cell: any cell that touches it is joined to it, until none is left. */
export function* prim(site: Site, random: Random, start?: number): Generator<Move> {
  const marks = new Uint8Array(site.cells);
  const frontier: number[] = [];
  const takeIn = (cell: number): void => {
    marks[cell] = INSIDE;
    for (const side of site.sidesTowards(cell, marks, FAR)) {
      marks[site.neighbour(cell, side)] = FRONTIER;
      frontier.push(site.neighbour(cell, side));
    }
  };

  takeIn(start ?? random.randrange(site.cells));
  while (frontier.length > 0) {
    const index = random.randrange(frontier.length);
    const cell = frontier[index];
    frontier[index] = frontier[frontier.length - 1];
    frontier.pop();
    const side = random.choice(site.sidesTowards(cell, marks, INSIDE));
    yield site.open(site.neighbour(cell, side), opposite(side));
    takeIn(cell);
  }
}
