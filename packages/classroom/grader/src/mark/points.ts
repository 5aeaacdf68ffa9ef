import type { Task } from '../exercise/exercise';

export const OUT_OF = 20;

/** Scales the points to 20, in hundredths that add up exactly. */
export function weightsOf(tasks: readonly Task[]): Map<Task, number> {
  const upTo = (count: number): number =>
    tasks.slice(0, count).reduce((sum, { points }) => sum + points, 0);
  const hundredths = (count: number): number =>
    Math.round((100 * OUT_OF * upTo(count)) / upTo(tasks.length));
  return new Map(
    tasks.map((task, index) => [task, (hundredths(index + 1) - hundredths(index)) / 100]),
  );
}

/** Rounded once, so that 6.5 of 9 is 14.44 whichever tasks earned it. */
export function markOf(tasks: readonly Task[], passed: readonly Task[]): number {
  const total = (some: readonly Task[]): number =>
    some.reduce((sum, { points }) => sum + points, 0);
  return Math.round((100 * OUT_OF * total(passed)) / total(tasks)) / 100;
}
