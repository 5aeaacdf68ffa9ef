/** After a longer freeze the game slows down, rather than play a burst of ticks unseen. */
const LONGEST_FRAME_MS = 200;

export interface Loop {
  readonly isRunning: boolean;
  start(): void;
  stop(): void;
}

/**
 * Calls `tick` at a fixed rate, whatever the screen's, and `paint` after each batch of ticks.
 * Browsers give a hidden tab no frames, so it stands still.
 */
export function createLoop(
  ticksPerSecond: () => number,
  tick: () => void,
  paint?: () => void,
): Loop {
  let request: number | undefined;
  let previous: number | undefined;
  let owed = 0;

  function frame(now: number): void {
    request = requestAnimationFrame(frame);
    owed += (Math.min(now - (previous ?? now), LONGEST_FRAME_MS) * ticksPerSecond()) / 1000;
    previous = now;
    if (owed < 1) return;
    for (; owed >= 1 && loop.isRunning; owed--) tick();
    paint?.();
  }

  const loop: Loop = {
    get isRunning() {
      return request !== undefined;
    },
    start() {
      if (loop.isRunning) return;
      previous = undefined;
      owed = 0.5; // halfway, so that a screen at the same rate gives one tick a frame despite jitter
      request = requestAnimationFrame(frame);
    },
    stop() {
      if (request !== undefined) cancelAnimationFrame(request);
      request = undefined;
    },
  };
  return loop;
}
