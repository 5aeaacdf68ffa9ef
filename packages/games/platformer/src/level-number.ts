import { parseLevel } from './level';
import { LEVELS } from './levels';
import type { View } from './state';

let shipped: string[] | undefined;

/** From 1. One of `LEVELS` that is played alone keeps its own number. */
export function levelNumber({ level, levelCount, map }: View): number {
  if (levelCount > 1) return level + 1;
  shipped ??= LEVELS.map((text) => parseLevel(text).map.join());
  return Math.max(shipped.indexOf(map.join()), 0) + 1;
}
