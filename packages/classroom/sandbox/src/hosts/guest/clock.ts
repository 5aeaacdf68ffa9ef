export const NEW_YEAR = Date.UTC(2025, 0, 1);
const TICK = 10;

/** A program's time of day: it advances only as the program reads it or sleeps. */
export class Clock {
  /** Set while someone watches the program run. */
  isTrue = false;
  /** Gives `elapsed` of _runtime/world.py, which Python resets and adds its sleep to. */
  elapsed = (): Float64Array => new Float64Array(1);

  /** In milliseconds. */
  read(): number {
    if (this.isTrue) return performance.timeOrigin + performance.now();
    return NEW_YEAR + (this.elapsed()[0] += TICK);
  }
}
