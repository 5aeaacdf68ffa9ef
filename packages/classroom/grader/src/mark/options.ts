// What a marking may be asked for.
import { isIntegerIn, type Locale } from '@nsi/core';
import type { Limits } from '@nsi/sandbox';
import type { Exercise, Task } from '../exercise/exercise';
import { badOption } from '../exercise/validate';
import type { CopyReport } from '../report';

const MAX_JOBS = 64;

export interface GradeOptions {
  readonly locale?: Locale;
  /** Chooses the cases: 0 by default. */
  readonly seed?: number | string;
  /** Marks what is due by this Run: the last by default. */
  readonly stage?: number;
  /** Marks only these functions. */
  readonly tasks?: readonly string[];
  /** How many copies at once: one for each core by default, up to 8. */
  readonly jobs?: number;
  readonly limits?: Partial<Limits>;
  /** Gives each failed task its `tally`, for partial credit. It costs more calls. */
  readonly tally?: boolean;
  /** For a pupil's own check: a failed task that calls another has the mistake `waiting`. */
  readonly waiting?: boolean;
  /** Ends every child, then rejects. */
  readonly signal?: AbortSignal;
  /** Called as each copy is done, with its place in the input. */
  readonly onCopy?: (copy: CopyReport, index: number) => void;
}

export function checkOptions(locale: unknown, seed: unknown, jobs: unknown): void {
  if (locale !== 'fr' && locale !== 'en') throw badOption('locale', 'fr ou en', 'fr or en', locale);
  if (typeof seed !== 'string' && !Number.isSafeInteger(seed)) {
    throw badOption('seed', 'un entier ou un texte', 'an integer or a text', seed);
  }
  if (!isIntegerIn(jobs, 1, MAX_JOBS)) {
    throw badOption(
      'jobs',
      `un entier de 1 à ${MAX_JOBS}`,
      `an integer from 1 to ${MAX_JOBS}`,
      jobs,
    );
  }
}

export function stageOf({ tasks }: Exercise, given: number | undefined): number {
  const stages = tasks.map(({ stage = 1 }) => stage);
  const [first, last] = [Math.min(...stages), Math.max(...stages)];
  if (given === undefined || isIntegerIn(given, first, last)) return given ?? last;
  throw badOption('stage', `un Run de ${first} à ${last}`, `a Run from ${first} to ${last}`, given);
}

export function tasksOf(exercise: Exercise, stage: number, names: unknown): Task[] {
  const due = exercise.tasks.filter((task) => (task.stage ?? 1) <= stage);
  if (names === undefined) return due;
  const ids: unknown[] = due.map(({ id }) => id);
  const wanted: unknown[] =
    Array.isArray(names) && names.length > 0
      ? names
      : [ids.includes(names) ? JSON.stringify(names) : names];
  for (const name of wanted.filter((one) => !ids.includes(one))) {
    const list = ids.join(', ');
    throw badOption(
      'tasks',
      `une liste de noms parmi ${list}`,
      `a list of names among ${list}`,
      name,
    );
  }
  return due.filter(({ id }) => wanted.includes(id));
}
