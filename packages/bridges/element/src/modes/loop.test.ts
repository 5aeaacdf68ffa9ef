import { afterEach, expect, test, vi } from 'vitest';
import { createLoop } from './loop';

afterEach(() => vi.unstubAllGlobals());

/** The ticks of a 60 Hz game on a screen that shows frames at these times. */
function countTicks(times) {
  let next;
  let ticks = 0;
  vi.stubGlobal('requestAnimationFrame', (callback) => (next = callback));
  createLoop(
    () => 60,
    () => ticks++,
  ).start();
  for (const time of times) next(time);
  return ticks;
}

test.each([24, 30, 60, 75, 144, 240])('ten seconds are 600 ticks at %i Hz', (rate) => {
  const times = Array.from({ length: 10 * rate + 1 }, (_, frame) => (frame * 1000) / rate);
  expect(countTicks(times)).toBe(600);
});

test('a long freeze is not made up for', () => {
  expect(countTicks([0, 60_000])).toBe(12);
});
