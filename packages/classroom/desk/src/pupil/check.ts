// The real grader, on the public cases and with no right version to stand in for a helper.
import { grade, type Copy, type Exercise, type TaskReport } from '@nsi/grader';
import type { HandoutOptions } from '@nsi/grader';
import type { Status } from '@nsi/pages';

export interface Line {
  readonly task: TaskReport;
  readonly status: Status;
}

export interface Outcome {
  readonly copy: Copy;
  /** None when the program could not be tried: `notes` then say why. */
  readonly lines: readonly Line[];
  readonly notes: readonly string[];
}

type Options = HandoutOptions & { readonly signal?: AbortSignal };

export async function check(exercise: Exercise, copy: Copy, options: Options): Promise<Outcome> {
  const { locale, seed, stage, signal } = options;
  const report = await grade(exercise, [copy], { locale, seed, stage, signal, waiting: true });
  const [{ tasks, notes }] = report.copies;
  return { copy, lines: tasks.map(lineOf), notes };
}

function lineOf(task: TaskReport): Line {
  const id = task.mistake?.id;
  if (id !== 'waiting' && id !== 'untried') return { task, status: task.status };
  return { task: { ...task, mistake: undefined }, status: id };
}
