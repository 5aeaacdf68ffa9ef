// The package's only clock, read only for a caller who sets a `timeout`. Every runtime has these.
import { tooSlow } from './forfeit';

declare const setTimeout: (callback: () => void, milliseconds: number) => unknown;
declare const clearTimeout: (timer: unknown) => void;
declare const performance: { now(): number };

/** The task's result, unless it comes late. A task that blocks the thread is judged on its return. */
export async function within<T>(limit: number | undefined, task: () => Promise<T>): Promise<T> {
  if (limit === undefined) return task();
  const start = performance.now();
  let timer: unknown;
  const alarm = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(tooSlow(limit)), limit);
  });
  try {
    const result = await Promise.race([task(), alarm]);
    if (performance.now() - start > limit) throw tooSlow(limit);
    return result;
  } finally {
    clearTimeout(timer);
  }
}
