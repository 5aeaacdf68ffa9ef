// The usual way to mark: each function on its cases, under the convention that suits the copy.
import type { Call, ProgramFunction } from '@nsi/sandbox';
import type { Exercise, Task } from '../../exercise/exercise';
import type { Marker, Sitting } from '../../exercise/marker';
import { thrownBy } from '../../exercise/validate';
import { broken, isShuffled } from '../../mark/findings';
import { variablesIn } from '../../python/syntax';
import { isWording } from '../../wording';
import type { Attempt } from './attempt';
import { CallCache } from './call-cache';
import { plainContexts } from './choices';
import { casesOf } from './drawn-cases';
import { evidenceOf, messageOf } from './evidence';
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

/** The marker of an exercise that has none of its own. */
export function casesMarker(exercise: Exercise): Marker {
  return {
    // A task with no cases is found before any pupil is marked, even if none has written it.
    async prepare({ stage, seed }) {
      for (const [task, context] of await plainContexts(exercise, stage, seed))
        casesOf(task, context);
    },
    mark: (sitting) => markCases(exercise, sitting),
  };
}

async function markCases(exercise: Exercise, sitting: Sitting): Promise<Rulings> {
  const cache = new CallCache(sitting.sandbox, sitting.isRetry);
  if (sitting.isRetry) return { findings: await passing(cache, exercise, sitting) };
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
  const { unprepared } = interpretation;
  if (unprepared) {
    await blameExercise(unprepared, sitting);
    notes.push(doubt({ kind: 'unprepared' }, unprepared.name));
  }
  return { findings: rulings, remarks: notes };
}

/** Throws if the exercise's Python fails with no pupil's code about. */
async function blameExercise(call: Call, sitting: Sitting): Promise<void> {
  await sitting.sandbox.suspend();
  const blank = await sitting.open({ 'blank.py': `def ${call.name}(*a): pass` });
  const { error } = await blank.call(call).finally(() => blank.close());
  if (!error?.origin) return;
  const field = error.origin === 'setup' ? 'setup' : 'solution';
  throw thrownBy(call.name, field, `${error.type}: ${error.message}`);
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
    message: messageOf(failure),
    mistake: failure.mistake,
    counterexample: evidenceOf(task, failure),
    overridden: variablesIn(trial.setup ?? ''),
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

/** Signs that the function was not called as the pupil meant it to be. */
function misreadings(task: Task, failure: Failure, found: ProgramFunction): Remark[] {
  const { args, error } = failure.trial;
  const remarks: Remark[] = [];
  if (failure.needsHistory && args.length === 0) remarks.push({ kind: 'firstCallOnly' });
  const [given, wanted] = [found.parameters, task.parameters ?? args.map(() => '…')];
  if (isShuffled(given, wanted) || (given.length !== args.length && error?.type === 'TypeError')) {
    remarks.push({ kind: 'signature', given, wanted });
  }
  return remarks;
}
