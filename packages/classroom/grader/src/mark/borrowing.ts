// A right caller of a broken function passes. One whose stand-in does its job must not.
import type { Program } from '@nsi/sandbox';
import type { Exercise, Task } from '../exercise/exercise';
import { definitionsIn } from '../python/syntax';
import { MESSAGES } from './messages';
import { doubt, type TaskVerdict } from './verdict';

/**
 * A helper flags the copy if it calls the task back, or if the exercise does not mean it to be called
 * and it is unwritten or comes later. If it comes later and is unwritten or calls back, the task fails.
 */
export function withoutBorrowing(
  verdict: TaskVerdict,
  { functions }: Program,
  exercise: Exercise,
): TaskVerdict {
  const { task, status, helpers = [], notes = [] } = verdict;
  if (status !== 'passed' || helpers.length === 0) return verdict;
  const ids = exercise.tasks.map(({ id }) => id);
  const earlier = ids.slice(0, ids.indexOf(task.id));
  const meant = exercise.marker?.uses?.(task) ?? calledBySolutions(task, exercise) ?? earlier;
  const callsOf = (id: string): readonly string[] => functions.get(id)?.calls ?? [];
  const circular = helpers.filter((id) => reached(id, callsOf).includes(task.id));
  const unmeant = helpers.filter((id) => !meant.includes(id));
  const unwritten = unmeant.filter((id) => functions.get(id)?.stub !== false);
  const later = unmeant.filter((id) => !earlier.includes(id));
  const lenders = later.filter((id) => circular.includes(id) || unwritten.includes(id));
  const causes = { circular, unwritten, later: later.filter((id) => !lenders.includes(id)) };
  const doubts = (['circular', 'unwritten', 'later'] as const)
    .filter((kind) => causes[kind].length > 0)
    .map((kind) => doubt({ kind, names: causes[kind] }, task.id));
  if (lenders.length === 0) return { ...verdict, notes: [...notes, ...doubts] };
  const message = MESSAGES.borrowed(lenders.join(', '));
  return { task, found: verdict.found, status: 'failed', message, helpers: lenders, notes: doubts };
}

/** All that a function calls, at any depth. */
export function reached(start: string, callsOf: (name: string) => readonly string[]): string[] {
  const names = new Set(callsOf(start));
  for (const name of names) for (const callee of callsOf(name)) names.add(callee);
  return [...names];
}

const callGraphs = new WeakMap<Exercise, Map<string, readonly string[]>[]>();

/** Unknown if the exercise has no right version of the task. */
function calledBySolutions(task: Task, exercise: Exercise): string[] | undefined {
  const { solutions = [], tasks } = exercise;
  const own = tasks.flatMap(({ solution }) => (typeof solution === 'string' ? solution : []));
  const graphs =
    callGraphs.get(exercise) ??
    [...solutions, own.join('\n')].map(
      (source) => new Map(definitionsIn(source).map(({ name, calls }) => [name, calls])),
    );
  callGraphs.set(exercise, graphs);
  const programs = graphs.filter((calls) => calls.has(task.id));
  if (programs.length === 0) return undefined;
  return programs.flatMap((calls) => reached(task.id, (name) => calls.get(name) ?? []));
}
