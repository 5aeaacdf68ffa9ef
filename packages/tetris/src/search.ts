import type { Grid } from '@nsi/grid';
import type { Key } from './keys';
import { steered, STEERING } from './move';
import type { Rules } from './options';
import { fits, isResting, ORIENTATIONS, shifted, type Piece } from './piece';

/** A position that a piece can reach, with the last step of the way there. */
export interface Reached {
  readonly piece: Piece;
  readonly via: { readonly from: Reached; readonly key: Key } | null;
}

/** One step of a route: from this position, this key. `'softDrop'` stands for one row. */
export interface Leg {
  readonly piece: Piece;
  readonly key: Key;
}

/** How far a box may stick out of a wall or the floor, or be kicked above its start or the grid. */
const MARGIN = 8;

/**
 * Every resting place, equal cell sets once, each by a route that steers as early as it can.
 * A heavy piece falls before its second move, so it is steered only along the stack.
 */
export function search(
  rules: Rules,
  board: Grid<unknown>,
  start: Piece,
  isHeavy = false,
): Reached[] {
  if (!fits(board, start)) return [];
  const top = Math.min(start.row, 0) - MARGIN;
  const width = board[0].length + MARGIN;
  const indexOf = (row: number, column: number): number => (row - top) * width + column;
  const seen = new Uint8Array(indexOf(board.length + MARGIN, 0));

  function isNew({ row, column, turns }: Piece): boolean {
    const index = indexOf(row, column);
    if (seen[index] & (1 << turns)) return false;
    seen[index] |= 1 << turns;
    return true;
  }

  const resting = new Map<string, Reached>();
  function rest(reached: Reached): void {
    const { kind, turns, row, column } = reached.piece;
    const cells = ORIENTATIONS[kind][turns].map((cell) =>
      indexOf(row + cell.row, column + cell.column),
    );
    const name = String.fromCharCode(...cells);
    if (!resting.has(name)) resting.set(name, reached);
  }

  isNew(start);
  for (let layer: Reached[] = [{ piece: start, via: null }]; layer.length > 0;) {
    // The layer grows as it is read, until it holds all that steering alone can reach.
    for (const from of layer) {
      if (isHeavy && from.via && !isResting(board, from.piece)) continue;
      for (const key of STEERING) {
        const piece = steered(rules, board, from.piece, key)?.piece;
        if (piece && isNew(piece)) layer.push({ piece, via: { from, key } });
      }
    }
    const below: Reached[] = [];
    for (let from of layer) {
      let piece = shifted(board, from.piece, 1, 0);
      for (; piece && isNew(piece); piece = shifted(board, piece, 1, 0)) {
        from = { piece, via: { from, key: 'softDrop' } };
        below.push(from);
      }
      if (!piece) rest(from);
    }
    layer = below;
  }
  return [...resting.values()];
}

/** The way to a resting place. Every position of the last fall says `'hardDrop'`. */
export function routeTo(end: Reached): Leg[] {
  const route: Leg[] = [{ piece: end.piece, key: 'hardDrop' }];
  for (let { via } = end; via; via = via.from.via) {
    const isLastFall = via.key === 'softDrop' && route[0].key === 'hardDrop';
    route.unshift({ piece: via.from.piece, key: isLastFall ? 'hardDrop' : via.key });
  }
  return route;
}
