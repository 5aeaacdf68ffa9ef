import type { Box } from '../piece';
import { routeTo, search, type Leg, type Reached } from '../search';
import { TICK, timeToFallOneRow } from '../speed';
import type { Action, View } from '../state';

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
      const places = search(rules, board, { ...box, kind: piece.kind }, isHeavy);
      route = routeTo(choose(places, view));
      plannedFor = view.pieces;
    }

    const { key } = findLeg() ?? route[0];
    // The exam's hard drop does not lock: once the piece is down, there is only waiting to do.
    const isDown = rules === 'classroom' && isAt(route[route.length - 1].piece, box);
    const mustRelease = key !== 'softDrop' && view.keys.includes(key);
    return isDown || mustRelease ? [] : [key];
  };
}
