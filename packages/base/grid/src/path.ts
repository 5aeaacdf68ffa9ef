import { isInside, requireInside, requireSize, type Cell, type Size } from './grid';
import { neighbour, SIDES, type Side } from './side';

const UNSEEN = -1;

/** A shortest path with both its ends, found breadth first, or null if there is none. */
export function shortestPath(
  size: Size,
  start: Cell,
  goal: Cell,
  canLeave: (cell: Cell, side: Side) => boolean,
): Cell[] | null {
  requireSize(size);
  requireInside(size, start);
  requireInside(size, goal);
  const indexOf = ({ row, column }: Cell): number => row * size.columns + column;
  const cellOf = (index: number): Cell => ({
    row: Math.floor(index / size.columns),
    column: index % size.columns,
  });

  const [first, last] = [indexOf(start), indexOf(goal)];
  const cameFrom = new Int32Array(size.rows * size.columns).fill(UNSEEN);
  const queue = new Int32Array(cameFrom.length);
  cameFrom[first] = queue[0] = first;
  for (let head = 0, tail = 1; cameFrom[last] === UNSEEN; head++) {
    if (head === tail) return null;
    const cell = cellOf(queue[head]);
    for (const side of SIDES) {
      const next = neighbour(cell, side);
      if (isInside(size, next) && cameFrom[indexOf(next)] === UNSEEN && canLeave(cell, side)) {
        cameFrom[indexOf(next)] = queue[head];
        queue[tail++] = indexOf(next);
      }
    }
  }

  const path: Cell[] = [];
  for (let index = last; index !== first; index = cameFrom[index]) path.push(cellOf(index));
  path.push(cellOf(first));
  return path.reverse();
}
