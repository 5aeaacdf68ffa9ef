// A right caller of a broken function passes. One whose stand-in does its job must not.
import type { Program } from '@nsi/sandbox';
import type { Exercise, Task } from '../exercise/exercise';
import { doubt, type TaskVerdict } from './verdict';

const DEFINITION = /^def ([\p{L}\d_]+)\(.*(?:\r?\n(?:[ \t)#].*)?(?=\r?\n|$))*/gmu;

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
  const { found } = verdict;
  return { task, found, status: 'failed', isBorrowed: true, helpers: lenders, notes: doubts };
}

/** All that a function calls, at any depth. */
export function reached(start: string, callsOf: (name: string) => readonly string[]): string[] {
  const names = new Set(callsOf(start));
  for (const name of names) for (const callee of callsOf(name)) names.add(callee);
  return [...names];
}

/** Unknown if the exercise has no right version of the task. */
function calledBySolutions(task: Task, { solutions = [], tasks }: Exercise): string[] | undefined {
  const own = tasks.flatMap(({ solution }) => (typeof solution === 'string' ? solution : []));
  const programs = [...solutions, own.join('\n')]
    .map((source) => new Map([...source.matchAll(DEFINITION)].map(([body, name]) => [name, body])))
    .filter((bodies) => bodies.has(task.id));
  if (programs.length === 0) return undefined;
  return programs.flatMap((bodies) =>
    reached(task.id, (name) => bodies.get(name)?.match(/[\p{L}\d_]+(?=\()/gu) ?? []),
  );
}
