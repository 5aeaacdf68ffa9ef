import type { Task } from '@nsi/grader';

/** The solutions of these tasks, as one Python file. */
export function programOf(tasks: readonly Pick<Task, 'solution'>[]): string {
  return tasks.map(({ solution }) => (typeof solution === 'string' ? solution : '')).join('\n');
}
