import type { Grid } from '@nsi/grid';
import { Field } from './field';
import type { Key } from './keys';
import { STEERING } from './move';
import type { Rules } from './options';
import { fits, type Piece } from './piece';

/** A resting place, and the keys that lead there: `'softDrop'` is one row, and `'hardDrop'` is last. */
export interface Reached {
  readonly piece: Piece;
  readonly keys: readonly Key[];
}

const UNSEEN = 0;
const START = -1;
const STEPS = [...STEERING, 'softDrop'] as const;
const FALL = STEERING.length;
/** A step is kept as one integer: the position that it left, then these bits for its key. */
const KEY_BITS = 3;
const KEY_MASK = (1 << KEY_BITS) - 1;

// Every search uses the same two arrays, since making them costs as much as the search.
/** For each position, the step that led there, or `UNSEEN`, or `START`. */
let steps = new Int32Array(0);
/** The positions, in the order in which they were reached. */
let queue = new Int32Array(0);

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
  if (steps.length < field.size)
    [steps, queue] = [new Int32Array(field.size), new Int32Array(field.size)];
  steps.fill(UNSEEN, 0, field.size);
  queue[0] = field.positionOf(start);
  steps[queue[0]] = START;

  const resting = new Map<number, number>();
  for (let first = 0, end = 1; first < end;) {
    const steeredEnd = steerAll(field, first, end, isHeavy);
    end = dropAll(field, first, steeredEnd, resting);
    first = steeredEnd;
  }
  const places: Reached[] = [];
  for (const position of resting.values())
    places.push({ piece: field.pieceAt(position), keys: keysTo(position) });
  return places;
}

/** Queues all that steering alone can reach from a stretch of the queue, and gives its new end. */
function steerAll(field: Field, first: number, last: number, isHeavy: boolean): number {
  let end = last;
  for (let index = first; index < end; index++) {
    const from = queue[index];
    if (isHeavy && index > 0 && field.fits(from + field.down)) continue;
    for (let key = 0; key < FALL; key++) {
      const position = field.steered(from, key);
      if (steps[position] !== UNSEEN) continue;
      steps[position] = (from << KEY_BITS) | key;
      queue[end++] = position;
    }
  }
  return end;
}

/** The same for falling. Where a piece lands first on some cells goes into `resting`. */
function dropAll(field: Field, first: number, last: number, resting: Map<number, number>): number {
  const { down } = field;
  let end = last;
  for (let index = first; index < last; index++) {
    let position = queue[index];
    while (steps[position + down] === UNSEEN && field.fits(position + down)) {
      steps[position + down] = (position << KEY_BITS) | FALL;
      position += down;
      queue[end++] = position;
    }
    if (steps[position + down] !== UNSEEN) continue;
    const footprint = field.footprint(position);
    if (!resting.has(footprint)) resting.set(footprint, position);
  }
  return end;
}

/** Goes back along the steps. The last fall, however long, is one hard drop. */
function keysTo(position: number): Key[] {
  const keys: Key[] = ['hardDrop'];
  for (let step = steps[position]; step !== START; step = steps[step >> KEY_BITS]) {
    if (keys.length > 1 || (step & KEY_MASK) !== FALL) keys.push(STEPS[step & KEY_MASK]);
  }
  return keys.reverse();
}
