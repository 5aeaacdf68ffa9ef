import type { CopyReport } from '../report';

/** An autograder needs a number. A copy with no mark yet gets what its tasks have earned, if any. */
export function scoreOf({ mark, tasks }: CopyReport): number {
  return mark ?? Math.round(100 * tasks.reduce((sum, { points }) => sum + points, 0)) / 100;
}
