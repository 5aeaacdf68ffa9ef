/** Each `step` is one tick. */
export const TICKS_PER_SECOND = 60;
/** How many ticks a piece rests before it locks. */
export const LOCK_DELAY = 30;
export const SOFT_DROP_FACTOR = 20;

/** (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, from level 1. */
const MICROSECONDS_A_ROW = [
  1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976,
  28_218, 18_153, 11_439, 7059, 4264, 2520, 1457, 824, 455,
];

/** From this level on, a piece crosses the whole grid in one tick. */
export const TOP_SPEED_LEVEL = MICROSECONDS_A_ROW.length;

/** Falls are timed in millionths of a tick, so that they add up in integers. */
export const TICK = 1_000_000;

export function timeToFallOneRow(level: number): number {
  return MICROSECONDS_A_ROW[Math.min(level, TOP_SPEED_LEVEL) - 1] * TICKS_PER_SECOND;
}
