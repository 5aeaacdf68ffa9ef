// Recursive division, as told by J. Buck, Mazes for Programmers (2015).
import type { Random } from '@nsi/rng';
import { DOWN, RIGHT, type Move, type Site } from '../site';

/** Starts with no inner wall. Cuts a room in two with a wall that has one door, then each half. */
export function* division(site: Site, random: Random): Generator<Move> {
  const rooms = [{ top: 0, left: 0, rows: site.rows, columns: site.columns }];
  for (let room = rooms.pop(); room; room = rooms.pop()) {
    const { top, left, rows, columns } = room;
    if (rows === 1 || columns === 1) continue;

    if (rows === columns ? random.getrandbits(1) : rows > columns) {
      const above = random.randrange(1, rows);
      const door = random.randrange(columns);
      for (let along = 0; along < columns; along++) {
        if (along !== door) yield site.close(site.at(top + above - 1, left + along), DOWN);
      }
      rooms.push({ ...room, top: top + above, rows: rows - above }, { ...room, rows: above });
    } else {
      const before = random.randrange(1, columns);
      const door = random.randrange(rows);
      for (let along = 0; along < rows; along++) {
        if (along !== door) yield site.close(site.at(top + along, left + before - 1), RIGHT);
      }
      rooms.push(
        { ...room, left: left + before, columns: columns - before },
        { ...room, columns: before },
      );
    }
  }
}
