import type { View } from './state';

/** The ground, the post, the beam, the brace, the rope, the head, the body, two arms, two legs. */
export const STROKES = 11;

export const errorsLeft = ({ errors, misses }: View): number => errors - misses.length;

/** The last error draws the last stroke. With few errors allowed, the first are already there. */
export function strokesDrawn(view: View): number {
  return STROKES - Math.ceil((errorsLeft(view) * STROKES) / Math.max(view.errors, STROKES));
}
