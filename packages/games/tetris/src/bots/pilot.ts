import type { Key } from '../keys';
import { steered, type Steering } from '../move';
import { displaced, type Box, type Piece } from '../piece';
import { keysOf, search, type Reached } from '../search';
import { TICK, timeToFallOneRow } from '../speed';
import type { Action, View } from '../state';

/** One step of a route: from this position, this key. */
interface Leg {
  readonly piece: Piece;
  readonly key: Key;
}

/** The way to a resting place. Every position of the last fall says `'hardDrop'`. */
function routeTo(end: Reached, start: Piece, { rules, board }: View): Leg[] {
  const route: Leg[] = [];
  let piece = start;
  for (const key of keysOf(end.route).slice(0, -1)) {
    route.push({ piece, key });
    piece =
      key === 'softDrop'
        ? displaced(piece, 1, 0)
        : (steered(rules, board, piece, key as Steering)?.piece ?? piece);
  }
  for (; piece.row <= end.piece.row; piece = displaced(piece, 1, 0))
    route.push({ piece, key: 'hardDrop' });
  return route;
}

function isAt(box: Box, other: Box): boolean {
  return box.row === other.row && box.column === other.column && box.turns === other.turns;
}

/** Presses the keys that lead to a chosen place, and chooses again if gravity spoils the route. */
export function pilot(choose: (places: Reached[], view: View) => Reached): (view: View) => Action {
  let route: Leg[] = [];
  let plannedFor = -1;

  return (view) => {
    const { rules, board, piece, box } = view;
    if (!piece || !box) return [];
    const findLeg = (): Leg | undefined =>
      route.find((leg) => leg.piece.kind === piece.kind && isAt(leg.piece, box));

    if (plannedFor !== view.pieces || !findLeg()) {
      const isHeavy = timeToFallOneRow(view.level) < TICK;
      const start = { ...box, kind: piece.kind };
      route = routeTo(choose(search(rules, board, start, isHeavy), view), start, view);
      plannedFor = view.pieces;
    }

    const { key } = findLeg() ?? route[0];
    // The exam's hard drop does not lock: once the piece is down, there is only waiting to do.
    const isDown = rules === 'classroom' && isAt(route[route.length - 1].piece, box);
    const mustRelease = key !== 'softDrop' && view.keys.includes(key);
    return isDown || mustRelease ? [] : [key];
  };
}
