import type { Locale, Text } from '@nsi/core';
import { Sandbox, type Limits } from '@nsi/sandbox';
import { withoutSelfTest } from '../handout/markers';
import { CallCache } from './call-cache';
import type { Copy } from '../copy';
import type { Exercise, Task } from '../exercise/exercise';
import { NOTES } from '../feedback/messages';
import { bestInterpretation } from './interpretation';
import type { CopyReport, TaskReport } from '../report';
import { markTask } from '../feedback/task-report';
import { isWording, say, type Wording } from '../wording';

export const OUT_OF = 20;
const MAX_CHARACTERS = 1_000_000;
const MAX_SYNTAX_NOTES = 5;

/** What every copy of a class is marked by. */
export interface Scheme {
  readonly exercise: Exercise;
  /** The tasks that count, with what each is worth. */
  readonly weights: ReadonlyMap<Task, number>;
  readonly stage: number;
  readonly seed: number | string;
  readonly locale: Locale;
  readonly limits?: Partial<Limits>;
  readonly signal: AbortSignal;
}

/** The notes on one copy. A doubt is a note that sends the copy to review. */
class Notes {
  private readonly doubts = new Set<string>();
  private readonly remarks = new Set<string>();
  review = false;

  constructor(private readonly locale: Locale) {}

  add(note: Wording, isDoubt: boolean, task?: Task): void {
    const text = { fr: say(note, 'fr'), en: say(note, 'en') };
    (isDoubt ? this.doubts : this.remarks).add(
      (task ? NOTES.about(task.id, text) : text)[this.locale],
    );
    this.review ||= isDoubt;
  }

  /** The reasons for review read first. */
  get texts(): string[] {
    return [...new Set([...this.doubts, ...this.remarks])];
  }
}

export async function markCopy(given: Copy, scheme: Scheme): Promise<CopyReport> {
  const copy = { ...given, files: withoutSelfTest(given.files) };
  const notes = new Notes(scheme.locale);
  const problem = copy.problem ?? problemWith(copy.files);
  if (problem) notes.add(problem, true);
  const tasks = problem ? undefined : await inSandbox(copy, scheme, notes);
  for (const note of copy.notes ?? []) notes.add(note, copy.review === true);
  const total = tasks?.reduce((sum, { points }) => sum + points, 0);
  return {
    name: copy.name,
    ...(copy.moodleId !== undefined && { moodleId: copy.moodleId }),
    mark: total === undefined ? null : Math.round(total * 100) / 100,
    outOf: OUT_OF,
    review: notes.review || copy.review === true,
    notes: notes.texts,
    tasks: tasks ?? [],
  };
}

function problemWith(files: Copy['files']): Text | undefined {
  const sources = Object.values(files);
  if (sources.every((source) => source.trim() === '')) return NOTES.noSource;
  const length = sources.reduce((sum, source) => sum + source.length, 0);
  return length > MAX_CHARACTERS ? NOTES.tooLong(MAX_CHARACTERS) : undefined;
}

async function inSandbox(
  copy: Copy,
  scheme: Scheme,
  notes: Notes,
): Promise<TaskReport[] | undefined> {
  const { exercise, limits, signal } = scheme;
  const functions = exercise.tasks.map(({ id }) => id);
  let sandbox: Sandbox | undefined;
  try {
    sandbox = await Sandbox.open(copy.files, { functions, limits, signal });
    return await markTasks(new CallCache(sandbox), scheme, notes);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'cannot-load')) throw error;
    notes.add(NOTES.cannotLoad, true);
    return undefined;
  } finally {
    await sandbox?.close();
  }
}

async function markTasks(cache: CallCache, scheme: Scheme, notes: Notes): Promise<TaskReport[]> {
  const { interpretation, isClose } = await bestInterpretation(cache, scheme.exercise, scheme);
  const reports: TaskReport[] = [];
  for (const [task, weight] of scheme.weights) {
    const { report, doubts } = await markTask(cache, task, interpretation, weight, scheme.locale);
    reports.push(report);
    noteFunction(cache, task, notes);
    for (const doubt of doubts) notes.add(doubt, true, task);
  }
  const { review } = Object(interpretation.context.convention) as { review?: unknown };
  if (isWording(review)) notes.add(review, true);
  if (isClose) notes.add(NOTES.closeCall, true);
  noteProgram(cache, reports, notes);
  return reports;
}

function noteFunction({ program, stopped }: CallCache, task: Task, notes: Notes): void {
  const found = program.functions.get(task.id);
  const lookalike = program.lookalikes.find(({ wanted }) => wanted === task.id);
  if (lookalike)
    notes.add(NOTES.lookalike(lookalike.name, lookalike.file, lookalike.line), true, task);
  if (found?.ambiguous) notes.add(NOTES.ambiguous(found.file, found.line), true, task);
  if (!found || found.stub) return;
  if (found.name !== task.id) notes.add(NOTES.renamed(found.name), false, task);
  if (found.nested) notes.add(NOTES.nested, true, task);
  if (stopped.has(task.id)) notes.add(NOTES.stopped, true, task);
}

function noteProgram(cache: CallCache, reports: readonly TaskReport[], notes: Notes): void {
  const { functions, syntaxErrors, absentModules } = cache.program;
  const some = (wanted: string): boolean => reports.some(({ status }) => status === wanted);
  if (functions.size === 0) notes.add(NOTES.nothingFound, true);
  if (cache.sandbox.program.partial) notes.add(NOTES.partial, true);
  notes.review ||= cache.stopped.size > 0;
  if (absentModules.length > 0) {
    notes.add(NOTES.absentModules(absentModules.join(', ')), some('failed') || some('missing'));
  }
  const graded = [...functions.values()].map(({ name }) => name);
  const strays = syntaxErrors.filter((error) => !graded.includes(error.function ?? ''));
  for (const { file, line, message, function: name } of strays.slice(0, MAX_SYNTAX_NOTES)) {
    // Outside any function, it may have cut one short or hidden one.
    const mayHaveCost = !name && (some('failed') || functions.size < reports.length);
    notes.add(NOTES.syntax(file, line, message), mayHaveCost);
  }
}
