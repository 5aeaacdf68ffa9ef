import type { Grid } from '@nsi/grid';
import { lowBits, trailingOnes } from './bits';
import { Field } from './field';
import type { Key } from './keys';
import { STEERING } from './move';
import type { Rules } from './options';
import { fits, type Piece } from './piece';

/** The way to a position: an earlier route, some rows of soft drop, then one key. */
export interface Route {
  readonly position: number;
  /** Null at the start. */
  readonly from: Route | null;
  readonly softDrops: number;
  /** An index in `STEERING`. */
  readonly key: number;
  /** How many new positions lie straight below. */
  fall: number;
}

/** A resting place, under the end of its route. */
export interface Reached {
  readonly piece: Piece;
  readonly route: Route;
}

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
  const field = new Field(rules, board, start);
  const places: Reached[] = [];
  const position = field.positionOf(start);
  field.visit(position);
  let routes: Route[] = [{ position, from: null, softDrops: 0, key: 0, fall: 0 }];

  while (routes.length > 0) {
    // This loop also visits the routes that it adds.
    for (const route of routes) steer(field, route, 0, routes, isHeavy);
    for (const route of routes) {
      route.fall = field.fall(route.position);
      const end = route.position + route.fall;
      if (!field.fits(end + 1) && field.claim(end)) places.push({ piece: field.pieceAt(end), route });
    }
    const tucks: Route[] = [];
    for (const route of routes) steerInFall(field, route, tucks, isHeavy);
    routes = tucks;
  }
  return places;
}

/** Adds to `found` each new position that one key reaches, some rows below the end of a route. */
function steer(field: Field, from: Route, softDrops: number, found: Route[], isHeavy: boolean): void {
  const start = from.position + softDrops;
  if (isHeavy && (from.from || softDrops > 0) && field.fits(start + 1)) return;
  for (let key = 0; key < STEERING.length; key++) {
    const position = field.steered(start, key);
    if (field.visit(position)) found.push({ position, from, softDrops, key, fall: 0 });
  }
}

/** The same at each row of a fall. Few lead anywhere new, and the field picks them 32 at a time. */
function steerInFall(field: Field, route: Route, found: Route[], isHeavy: boolean): void {
  for (let row = 1; row <= route.fall; row += 32) {
    let exits = field.exits(route.position + row, lowBits(route.fall - row + 1));
    for (; exits !== 0; exits &= exits - 1) {
      steer(field, route, row + trailingOnes(~exits), found, isHeavy);
    }
  }
}

/** The keys of a route: `'softDrop'` is one row, and the last fall is one `'hardDrop'`. */
export function keysOf(route: Route): Key[] {
  let count = 1;
  for (let leg = route; leg.from; leg = leg.from) count += leg.softDrops + 1;
  const keys = new Array<Key>(count);
  keys[--count] = 'hardDrop';
  for (let leg = route; leg.from; leg = leg.from) {
    keys[--count] = STEERING[leg.key];
    for (let row = 0; row < leg.softDrops; row++) keys[--count] = 'softDrop';
  }
  return keys;
}
