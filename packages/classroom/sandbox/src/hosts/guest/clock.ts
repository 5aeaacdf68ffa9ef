export const NEW_YEAR = Date.UTC(2025, 0, 1);
const TICK = 10;

/** A program's time of day: it advances only as the program reads it or sleeps. */
export class Clock {
  /** Set while someone watches the program run. */
  isTrue = false;
  private elapsed = 0;

  /** In milliseconds. */
  read(): number {
    if (this.isTrue) return performance.timeOrigin + performance.now();
    return NEW_YEAR + (this.elapsed += TICK);
  }

  sleep(seconds: number): void {
    if (seconds > 0 && Number.isFinite(seconds)) this.elapsed += seconds * 1000;
  }

  reset(): void {
    this.elapsed = 0;
  }
}
