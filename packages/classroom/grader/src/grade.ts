import { isIntegerIn, isRecord, mismatch, type GameError, type Locale } from '@nsi/core';
import type { Limits } from '@nsi/sandbox';
import { casesOf } from './markers/cases/drawn-cases';
import { BLANK, conventionsOf, variantsOf } from './markers/cases/choices';
import type { Copy } from './copy';
import { isFunction, type Exercise, type Task } from './exercise/exercise';
import { copyReportOf } from './write/feedback/copy-report';
import { markCopy } from './mark/mark-copy';
import type { Scheme } from './mark/examiner';
import type { CopyReport, Report } from './report';
import { validate } from './exercise/validate';
import { say } from './wording';

/** Each job is a process of about 200 MB. */
const DEFAULT_JOBS = 8;
const MAX_JOBS = 64;

const { navigator } = globalThis as { navigator?: { hardwareConcurrency?: number } };
/** Node 20 has no `navigator`, so the Node layer fills this in. */
export const machine = { cores: navigator?.hardwareConcurrency ?? 1 };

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
  /** Ends every child, then rejects. */
  readonly signal?: AbortSignal;
  /** Called as each copy is done, with its place in the input. */
  readonly onCopy?: (copy: CopyReport, index: number) => void;
}

/**
 * Marks a class out of 20. Copies are taken as they are needed, and reported in their order.
 * Rejects with `bad-options`, or with `bad-exercise` if the exercise's own code is at fault.
 */
export async function grade(
  exercise: Exercise,
  copies: Iterable<Copy> | AsyncIterable<Copy>,
  options: GradeOptions = {},
): Promise<Report> {
  validate(exercise);
  const { locale = 'fr', seed = 0, tally = false, limits, onCopy } = options;
  const jobs = options.jobs ?? Math.min(machine.cores, DEFAULT_JOBS);
  checkOptions(locale, seed, jobs);
  const stage = stageOf(exercise, options.stage);
  const tasks = tasksOf(exercise, stage, options.tasks);
  await rehearse(exercise, stage, seed);
  await exercise.marker?.prepare?.({ tasks, seed, signal: options.signal });

  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  const scheme: Scheme = { exercise, tasks, stage, seed, tally, limits };
  const queue = numbered(copies);
  const reports: CopyReport[] = [];
  const work = async (): Promise<void> => {
    for await (const [index, copy] of queue) {
      signal.throwIfAborted();
      // A signal each: Node warns when one has many listeners.
      const verdict = await markCopy(copy, scheme, AbortSignal.any([signal]));
      reports[index] = copyReportOf(verdict, locale);
      onCopy?.(reports[index], index);
    }
  };
  const stop = (error: unknown): void => failure.abort(error);
  await Promise.all(Array.from({ length: jobs }, () => work().catch(stop)));
  signal.throwIfAborted();
  return {
    format: 1,
    exercise: exercise.id,
    title: say(exercise.title ?? exercise.id, locale),
    locale,
    seed,
    notJudged: (exercise.notJudged ?? []).map((text) => say(text, locale)),
    ...(!tasks.every(isFunction) && { notOnlyFunctions: true }),
    copies: reports,
  };
}

const isBase64 = (text: unknown): boolean =>
  typeof text === 'string' && /^[A-Za-z\d+/]*={0,2}$/.test(text);

async function* numbered(
  copies: Iterable<Copy> | AsyncIterable<Copy>,
): AsyncGenerator<[number, Copy]> {
  let index = 0;
  for await (const copy of copies) {
    const { name, files } = Object(copy) as Record<string, unknown>;
    const isText = (value: unknown): boolean => typeof value === 'string';
    if (!isText(name) || !isRecord(files) || !Object.values(files).every(isText)) {
      const shape = "{ name, files: { 'main.py': source } }";
      throw mismatch('bad-copy', { fr: 'Copie', en: 'Copy' }, { fr: shape, en: shape }, copy);
    }
    const { data = {} } = copy as { data?: unknown };
    if (!isRecord(data) || !Object.values(data).every(isBase64)) {
      const texts = { fr: 'des textes en base64', en: 'texts in base64' };
      throw mismatch('bad-copy', { fr: 'Copie (data)', en: 'Copy (data)' }, texts, data);
    }
    yield [index++, copy];
  }
}

/** Finds a task with no cases before any pupil is marked, and even if none has written it. */
export async function rehearse(
  exercise: Exercise,
  stage: number,
  seed: number | string,
): Promise<void> {
  if (exercise.marker) return;
  const [convention] = await conventionsOf(exercise, BLANK);
  for (const task of exercise.tasks) {
    const [variant] = await variantsOf(task, BLANK, convention);
    casesOf(task, { convention, variant, stage, seed, program: BLANK.program });
  }
}

function badOption(name: string, fr: string, en: string, value: unknown): GameError {
  return mismatch('bad-options', { fr: `Option ${name}`, en: `Option ${name}` }, { fr, en }, value);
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
