/** Every key that an action may hold. */
export const KEYS = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotate',
  'rotateBack',
  'hold',
] as const;

/** One of `KEYS`. */
export type Key = (typeof KEYS)[number];

/** The keys of one tick. A press is a key held now and not on the tick before. */
export interface Input {
  readonly held: readonly Key[];
  readonly pressed: readonly Key[];
}
