// The real grader, on the public cases and with no right version to stand in for a helper.
import { grade, type Copy, type Exercise, type TaskReport } from '@nsi/grader';
import type { HandoutOptions } from '@nsi/grader';
import { Sandbox } from '@nsi/sandbox';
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
  const report = await grade(exercise, [copy], { locale, seed, stage, signal, jobs: 1 });
  const [{ tasks, notes }] = report.copies;
  const awaited = await faultyHelpers(exercise, copy, tasks, signal);
  const lines = tasks.map((task): Line => {
    const list = awaited.get(task.id)?.join(', ');
    if (!list) return { task, status: statusOf(task, exercise) };
    const message = locale === 'en' ? `Waiting for ${list}.` : `En attente de ${list}.`;
    return { task: { ...task, message }, status: 'waiting' };
  });
  return { copy, lines, notes };
}

function statusOf({ id, status, mistake }: TaskReport, { python, tasks }: Exercise): Status {
  if (mistake?.id === 'waiting') return 'waiting';
  const own = python?.tasks[tasks.findIndex((task) => task.id === id)];
  return status === 'passed' && own?.hasExamples === false ? 'untried' : status;
}

/** By failed function, those that it calls and that fail too. A marker finds that out by itself. */
async function faultyHelpers(
  exercise: Exercise,
  copy: Copy,
  tasks: readonly TaskReport[],
  signal?: AbortSignal,
): Promise<Map<string, string[]>> {
  const faulty = tasks.filter(({ status }) => status !== 'passed').map(({ id }) => id);
  const failed = tasks.filter(({ status, reason }) => status === 'failed' && reason !== 'syntax');
  if (exercise.marker || failed.length === 0 || faulty.length < 2) return new Map();
  const functions = [...exercise.tasks.map(({ id }) => id), ...(exercise.utilities ?? [])];
  const sandbox = await Sandbox.open(copy.files, { functions, signal });
  await sandbox.close();
  const calls = (caller: string, callee: string): boolean =>
    sandbox.program.functions.get(caller)?.calls.includes(callee) ?? false;
  // Two functions that call each other would wait for ever.
  return new Map(
    failed.map(({ id }) => [id, faulty.filter((other) => calls(id, other) && !calls(other, id))]),
  );
}
