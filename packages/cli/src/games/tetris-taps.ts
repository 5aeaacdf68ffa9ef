import type { Action, Key } from '@nsi/tetris';

/** One row's worth, at the slowest soft drop. */
const SOFT_DROP_TICKS = 3;
/** Beyond this, keys would still be playing long after they were typed. */
const MAX_WAITING = 16;

/** A terminal reports no key release, so each key typed is held for a moment, in turn. */
export class Taps {
  private readonly waiting: Key[] = [];

  add(key: Key): void {
    if (this.waiting.length >= MAX_WAITING) return;
    // The keyboard repeats faster than a soft drop falls: one row in advance is enough.
    if (key !== 'softDrop') this.waiting.push(key);
    else if (this.waiting.filter((each) => each === key).length < SOFT_DROP_TICKS) {
      this.waiting.push(...new Array<Key>(SOFT_DROP_TICKS).fill(key));
    }
  }

  /** The next tick's action. A key held on the last tick is let go before it is pressed again. */
  next(held: Action): Action {
    const mustRelease = this.waiting[0] !== 'softDrop' && held.includes(this.waiting[0]);
    return mustRelease ? [] : this.waiting.splice(0, 1);
  }
}
