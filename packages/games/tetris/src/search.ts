import type { Grid } from '@nsi/grid';
import { trailingOnes } from './bits';
import { Field } from './field';
import type { Key } from './keys';
import { SPAN } from './margins';
import { STEERING } from './move';
import type { Offsets } from './offsets';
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
  explore(field, start, isHeavy, (route, end) => places.push({ piece: field.pieceAt(end), route }));
  return places;
}

/** How many places `search` would list. */
export function countPlaces(rules: Rules, board: Grid<unknown>, start: Piece): number {
  return fits(board, start) ? explore(new Field(rules, board, start), start, false) : 0;
}

/** Steers, lets fall, and steers again from along each fall. Gives the number of resting places. */
function explore(
  field: Field,
  start: Piece,
  isHeavy: boolean,
  onRest?: (route: Route, end: number) => void,
): number {
  let count = 0;
  let routes = opening(field, field.positionOf(start), isHeavy);
  while (routes.length > 0) {
    const falls = new Array<number>(routes.length);
    for (let index = 0; index < routes.length; index++) {
      const route = routes[index];
      falls[index] = field.fall(route.position);
      const end = route.position + falls[index];
      if (field.fits(end + 1) || !field.claim(end)) continue;
      count++;
      onRest?.(route, end);
    }
    if (!field.survey()) break;
    const tucks: Route[] = [];
    for (let index = 0; index < routes.length; index++) {
      steerInFall(field, routes[index], falls[index], tucks, isHeavy);
    }
    routes = steerAll(field, tucks, isHeavy);
  }
  return count;
}

/** The last opening of each piece that no block came near: the next is most often the same. */
const openings = new Map<Offsets, { columns: number; routes: readonly Route[] }>();

/** All that steering alone reaches from the start. */
function opening(field: Field, position: number, isHeavy: boolean): readonly Route[] {
  const { columns, offsets } = field;
  const isPlain = field.isClear && !isHeavy;
  const last = openings.get(offsets);
  if (isPlain && last?.columns === columns && last.routes[0].position === position) {
    for (const route of last.routes) field.visit(route.position);
    return last.routes;
  }
  field.visit(position);
  const routes = steerAll(field, [{ position, from: null, softDrops: 0, key: 0 }], isHeavy);
  if (isPlain) openings.set(offsets, { columns, routes });
  return routes;
}

/** Adds to some routes all that steering alone reaches from them. */
function steerAll(field: Field, routes: Route[], isHeavy: boolean): Route[] {
  // The loop also visits the routes that it adds.
  for (const route of routes) steer(field, route, 0, routes, isHeavy);
  return routes;
}

/** Adds to `found` each new position that one key reaches, some rows below the end of a route. */
function steer(
  field: Field,
  from: Route,
  softDrops: number,
  found: Route[],
  isHeavy: boolean,
): void {
  const start = from.position + softDrops;
  if (isHeavy && (from.from || softDrops > 0) && field.fits(start + 1)) return;
  for (let key = 0; key < STEERING.length; key++) {
    const position = field.steered(start, key);
    if (field.visit(position)) found.push({ position, from, softDrops, key });
  }
}

/** The same at each row of a fall. Few lead anywhere new, and the field picks those out. */
function steerInFall(
  field: Field,
  route: Route,
  rows: number,
  found: Route[],
  isHeavy: boolean,
): void {
  for (let row = 1; row <= rows; row += SPAN) {
    let exits = field.exits(route.position + row, rows - row + 1);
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
