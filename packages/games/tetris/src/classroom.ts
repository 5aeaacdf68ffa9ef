import type { Input } from './keys';
import { isResting } from './piece';
import { LOCK_DELAY, SOFT_DROP_FACTOR, TICKS_PER_SECOND } from './speed';
import { fall, hardDrop, lock, steer, type Tick } from './tick';

const FALL_DELAY = TICKS_PER_SECOND;
const SOFT_FALL_DELAY = FALL_DELAY / SOFT_DROP_FACTOR;

/** One tick of the exam's game, where a single counter times both the fall and the lock. */
export function playClassroom(tick: Tick, { held, pressed }: Input): void {
  const { falling } = tick;
  if (!falling) return;

  for (const key of ['left', 'right', 'rotate'] as const) {
    if (pressed.includes(key) && steer(tick, falling, key)) falling.counter = 0;
  }
  if (pressed.includes('hardDrop') && hardDrop(tick, falling) > 0) falling.counter = 0;

  falling.counter++;
  if (isResting(tick.matrix, falling.piece)) {
    if (falling.counter >= LOCK_DELAY) lock(tick, falling.piece);
  } else if (falling.counter >= (held.includes('softDrop') ? SOFT_FALL_DELAY : FALL_DELAY)) {
    fall(tick, falling, 1);
    falling.counter = 0;
  }
}
