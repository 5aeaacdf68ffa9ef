import { Sandbox, type Limits } from '@nsi/sandbox';
import type { Copy } from '../copy';
import type { Exercise } from '../exercise/exercise';
import type { Sitting } from '../exercise/marker';
import { withoutSelfTest } from '../handout/markers';
import { markCases } from './cases';
import { programNotes, taskNotes } from './notes';
import { aside, doubt, said, type CopyVerdict, type Remark, type Rulings } from './verdict';

const MAX_CHARACTERS = 1_000_000;

/** What every copy of a class is marked by. */
export interface Scheme extends Pick<Sitting, 'tasks' | 'stage' | 'seed' | 'tally'> {
  readonly exercise: Exercise;
  readonly limits?: Partial<Limits>;
}

export async function markCopy(
  given: Copy,
  scheme: Scheme,
  signal: AbortSignal,
): Promise<CopyVerdict> {
  const copy = { ...given, files: withoutSelfTest(given.files) };
  const problem = copy.problem ? said(copy.problem) : problemWith(copy.files);
  const { tasks, notes } = problem
    ? { tasks: undefined, notes: [doubt(problem)] }
    : await inSandbox(copy, scheme, signal);
  const readers = (copy.notes ?? []).map((text) => (copy.review ? doubt : aside)(said(text)));
  return { copy, tasks, notes: [...notes, ...readers] };
}

function problemWith(files: Copy['files']): Remark | undefined {
  const sources = Object.values(files);
  if (sources.every((source) => source.trim() === '')) return { kind: 'noSource' };
  const length = sources.reduce((sum, source) => sum + source.length, 0);
  return length > MAX_CHARACTERS ? { kind: 'tooLong', limit: MAX_CHARACTERS } : undefined;
}

async function inSandbox(
  copy: Copy,
  { exercise, limits, ...scheme }: Scheme,
  signal: AbortSignal,
): Promise<Omit<CopyVerdict, 'copy'>> {
  const options = { functions: exercise.tasks.map(({ id }) => id), ...exercise.marker?.sandbox };
  let sandbox: Sandbox | undefined;
  try {
    sandbox = await Sandbox.open(copy.files, { ...options, limits, signal });
    const sitting = { ...scheme, copy, sandbox, isRetry: false };
    const { rulings, notes, problem } = await mark(exercise, sitting);
    if (problem) return { notes: [doubt(problem), ...notes] };
    const { program } = sandbox;
    const tasks = scheme.tasks.map((task) => ({
      task,
      found: program.functions.get(task.id),
      ...(rulings.get(task.id) ?? { status: 'missing' as const }),
    }));
    const own = tasks.flatMap((verdict) => taskNotes(verdict, program));
    return { tasks, notes: [...own, ...notes, ...programNotes(program, tasks, options.functions)] };
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'cannot-load')) throw error;
    return { notes: [doubt({ kind: 'cannotLoad' })] };
  } finally {
    await sandbox?.close();
  }
}

async function mark(exercise: Exercise, sitting: Sitting): Promise<Rulings> {
  if (!exercise.marker) return markCases(exercise, sitting);
  const { findings, problem, doubts = [], notes = [] } = await exercise.marker.mark(sitting);
  return {
    rulings: findings,
    notes: [...doubts.map((text) => doubt(said(text))), ...notes.map((text) => aside(said(text)))],
    problem: problem === undefined ? undefined : said(problem),
  };
}
