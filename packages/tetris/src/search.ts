import type { Grid } from '@nsi/grid';
import { Field } from './field';
import type { Key } from './keys';
import { STEERING } from './move';
import type { Rules } from './options';
import { fits, type Piece } from './piece';

/** How a search came to each position of a field. */
interface Trail {
  readonly field: Field;
  /** The step that led there, or `UNSEEN`, or `START`. */
  readonly steps: Int32Array;
}

/** A resting place that a piece can reach. */
export interface Reached {
  readonly piece: Piece;
  readonly position: number;
  readonly trail: Trail;
}

/** One step of a route: from this position, this key. `'softDrop'` stands for one row. */
export interface Leg {
  readonly piece: Piece;
  readonly key: Key;
}

const UNSEEN = 0;
const START = -1;
const STEPS = [...STEERING, 'softDrop'] as const;
const FALL = STEERING.length;
/** A step is kept as one integer: the position that it left, then these bits for its key. */
const KEY_BITS = 3;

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
  const { down } = field;
  const steps = new Int32Array(field.size);
  const trail = { field, steps };
  const queue = [field.positionOf(start)];
  steps[queue[0]] = START;
  const resting = new Map<number, Reached>();

  function reach(position: number, from: number, key: number): boolean {
    if (steps[position] !== UNSEEN) return false;
    steps[position] = (from << KEY_BITS) | key;
    queue.push(position);
    return true;
  }

  function fall(from: number): void {
    let position = from;
    for (; field.fits(position + down); position += down) {
      if (!reach(position + down, position, FALL)) return;
    }
    const footprint = field.footprint(position);
    if (!resting.has(footprint))
      resting.set(footprint, { piece: field.pieceAt(position), position, trail });
  }

  for (let layer = 0; layer < queue.length;) {
    // The queue grows as it is read, until it holds all that steering alone can reach.
    for (let index = layer; index < queue.length; index++) {
      const from = queue[index];
      if (isHeavy && index > 0 && field.fits(from + down)) continue;
      for (let key = 0; key < FALL; key++) reach(field.steered(from, key), from, key);
    }
    for (const end = queue.length; layer < end; layer++) fall(queue[layer]);
  }
  return [...resting.values()];
}

/** Goes back along the way to a resting place. Every position of the last fall says `'hardDrop'`. */
function retrace({ position, trail }: Reached, visit: (from: number, key: Key) => void): void {
  visit(position, 'hardDrop');
  let isLastFall = true;
  for (let step = trail.steps[position]; step !== START; step = trail.steps[step >> KEY_BITS]) {
    const key = step & ((1 << KEY_BITS) - 1);
    isLastFall &&= key === FALL;
    visit(step >> KEY_BITS, isLastFall ? 'hardDrop' : STEPS[key]);
  }
}

/** The way to a resting place, position by position. */
export function routeTo(end: Reached): Leg[] {
  const route: Leg[] = [];
  retrace(end, (from, key) => route.push({ piece: end.trail.field.pieceAt(from), key }));
  return route.reverse();
}

/** The keys that lead to a resting place, with one `'hardDrop'` at the end. */
export function keysTo(end: Reached): Key[] {
  const keys: Key[] = ['hardDrop'];
  retrace(end, (_, key) => key !== 'hardDrop' && keys.push(key));
  return keys.reverse();
}
