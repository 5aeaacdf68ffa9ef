// The way of a copy, from its files to its report.
import { isRecord, mismatch } from '@nsi/core';
import pMap from 'p-map';
import type { Copy } from './copy';
import type { Exercise } from './exercise/exercise';
import { copyReportOf } from './write/feedback/copy-report';
import { markCopy } from './mark/mark-copy';
import type { Scheme } from './mark/examiner';
import { checkOptions, stageOf, tasksOf, type GradeOptions } from './mark/options';
import { casesMarker } from './markers/cases/marker';
import type { CopyReport, Report } from './report';
import { validate } from './exercise/validate';
import { say } from './wording';

/** Each job is a process of about 200 MB. */
const DEFAULT_JOBS = 8;

const { navigator } = globalThis as { navigator?: { hardwareConcurrency?: number } };
/** Node 20 has no `navigator`, so the Node layer fills this in. */
export const machine = { cores: navigator?.hardwareConcurrency ?? 1 };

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
  const { locale = 'fr', seed = 0, tally = false, waiting = false, limits, onCopy } = options;
  const jobs = options.jobs ?? Math.min(machine.cores, DEFAULT_JOBS);
  checkOptions(locale, seed, jobs);
  const stage = stageOf(exercise, options.stage);
  const due = tasksOf(exercise, stage, options.tasks);
  const tasks = due.filter(({ byHand }) => !byHand);
  const marker = exercise.marker ?? casesMarker(exercise);
  await marker.prepare?.({ tasks, stage, seed, signal: options.signal });

  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  const scheme: Scheme = { exercise, marker, tasks, stage, seed, tally, waiting, limits };
  const mark = async (copy: Copy, index: number): Promise<CopyReport> => {
    signal.throwIfAborted();
    checkCopy(copy);
    // A signal each: Node warns when one has many listeners.
    const verdict = await markCopy(copy, scheme, AbortSignal.any([signal]));
    const report = copyReportOf(verdict, due, locale);
    onCopy?.(report, index);
    return report;
  };
  const started: Promise<CopyReport>[] = [];
  const reports = await pMap(copies, (copy, index) => (started[index] = mark(copy, index)), {
    concurrency: jobs,
  }).catch(async (error: unknown) => {
    // No child outlives the rejection.
    failure.abort(error);
    await Promise.allSettled(started);
    throw signal.reason;
  });
  signal.throwIfAborted();
  return {
    format: 1,
    exercise: exercise.id,
    title: say(exercise.title ?? exercise.id, locale),
    locale,
    seed,
    notJudged: (exercise.notJudged ?? []).map((text) => say(text, locale)),
    copies: reports,
  };
}

const isBase64 = (text: unknown): boolean =>
  typeof text === 'string' && /^[A-Za-z\d+/]*={0,2}$/.test(text);

function checkCopy(copy: Copy): void {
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
}
