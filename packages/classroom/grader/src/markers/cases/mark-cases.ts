// The usual way to mark: each function on its cases, under the convention that suits the copy.
import type { ProgramFunction } from '@nsi/sandbox';
import type { Exercise, Task } from '../../exercise/exercise';
import type { Sitting } from '../../exercise/marker';
import { isWording } from '../../wording';
import type { Attempt } from './attempt';
import { CallCache } from './call-cache';
import { failureOf, type Failure } from './failure';
import { bestInterpretation, interpretationsOf, type Interpretation } from './interpretation';
import { tallyOf } from './tally';
import {
  aside,
  doubt,
  said,
  type Note,
  type Remark,
  type Ruling,
  type Rulings,
} from '../../mark/verdict';

export async function markCases(exercise: Exercise, sitting: Sitting): Promise<Rulings> {
  const cache = new CallCache(sitting.sandbox, sitting.isRetry);
  if (sitting.isRetry) return { rulings: await passing(cache, exercise, sitting), notes: [] };
  const { interpretation, isClose } = await bestInterpretation(cache, exercise, sitting);
  const rulings = new Map<string, Ruling>();
  for (const task of sitting.tasks) {
    const ruling = await rulingOf(cache, interpretation, task, sitting.tally);
    const stopped = cache.stopped.has(task.id) ? [doubt({ kind: 'stopped' }, task.id)] : [];
    rulings.set(task.id, { ...ruling, notes: [...stopped, ...(ruling.notes ?? [])] });
  }
  const notes: Note[] = [];
  const { review } = Object(interpretation.context.convention) as { review?: unknown };
  if (isWording(review)) notes.push(doubt(said(review)));
  if (isClose) notes.push(doubt({ kind: 'closeCall' }));
  for (const id of cache.stopped) if (!rulings.has(id)) notes.push(doubt({ kind: 'stopped' }, id));
  return { rulings, notes, unprepared: interpretation.unprepared };
}

/** The first task that passes under some convention, if any. */
async function passing(
  cache: CallCache,
  exercise: Exercise,
  sitting: Sitting,
): Promise<Map<string, Ruling>> {
  const rulings = new Map<string, Ruling>();
  for (const interpretation of await interpretationsOf(cache, exercise, sitting)) {
    for (const task of sitting.tasks) {
      const standing = await interpretation.standingOf(task);
      if (standing.status === 'passed') return rulings.set(task.id, passed(standing.attempt));
    }
  }
  return rulings;
}

async function rulingOf(
  cache: CallCache,
  interpretation: Interpretation,
  task: Task,
  needsTally: boolean,
): Promise<Ruling> {
  const found = cache.program.functions.get(task.id);
  const standing = await interpretation.standingOf(task);
  if (standing.status === 'passed') return passed(standing.attempt);
  if (!found || found.stub) return { status: 'missing' };
  if (standing.status !== 'failed') return broken(found);

  const attempt = await interpretation.likeliest(standing.attempts);
  const failure = await failureOf(cache, attempt, found);
  const { trial, verdict, flaw } = failure;
  const error = flaw === 'error' ? trial.error : undefined;
  const remarks = misreadings(task, failure, found);
  if (standing.isGuess) remarks.push({ kind: 'guessed', names: attempt.helpers?.names ?? [] });
  return {
    status: 'failed',
    failure,
    error,
    simulated: trial.simulated,
    drawing: error ? trial.drawing : verdict.drawing,
    tally: needsTally ? tallyOf(attempt) : undefined,
    doubts: verdict.review === undefined ? [] : [verdict.review],
    notes: remarks.map((remark) => doubt(remark, task.id)),
  };
}

function passed({ task, context, helpers, judged }: Attempt): Ruling {
  const { note } = Object(context.variant) as { note?: unknown };
  return {
    status: 'passed',
    notes: isWording(note) ? [aside(said(note), task.id)] : [],
    helpers: helpers?.names,
    doubts: judged.flatMap(({ verdict }) => verdict.review ?? []),
    drawing: judged.findLast(({ verdict }) => verdict.drawing)?.verdict.drawing,
  };
}

function broken({ file, syntaxError }: ProgramFunction): Ruling {
  const error = { kind: 'syntax', type: 'SyntaxError', message: '', file, ...syntaxError } as const;
  return { status: 'failed', error };
}

/** Signs that the function was not called as the pupil meant it to be. */
function misreadings(task: Task, failure: Failure, found: ProgramFunction): Remark[] {
  const { args, error } = failure.trial;
  const remarks: Remark[] = [];
  if (failure.needsHistory && args.length === 0) remarks.push({ kind: 'firstCallOnly' });
  const [given, wanted] = [found.parameters, task.parameters ?? args.map(() => '…')];
  const isShuffled = given.some((name, index) => wanted.includes(name) && wanted[index] !== name);
  if (isShuffled || (given.length !== args.length && error?.type === 'TypeError')) {
    remarks.push({ kind: 'signature', given, wanted });
  }
  return remarks;
}
