import type { Locale } from '@nsi/core';
import type { CallError, Program, ProgramFunction } from '@nsi/sandbox';
import type { Attempt } from '../marking/attempt';
import type { CallCache } from '../marking/call-cache';
import { bySize, counterexampleOf } from './counterexample';
import type { Task } from '../exercise/exercise';
import type { Judged } from '../marking/judge';
import { MESSAGES, NOTES } from './messages';
import { mistakeOf } from '../marking/mistakes';
import type { Interpretation, Standing } from '../marking/interpretation';
import type { TaskReport } from '../report';
import { say, type Wording } from '../wording';

const REASONS: Record<CallError['kind'], TaskReport['reason']> = {
  exception: 'exception',
  syntax: 'syntax',
  timeout: 'timeout',
  killed: 'timeout',
  memory: 'memory',
  crashed: 'memory',
};

/** A task's report, and the reasons why the teacher should check it. */
export interface Marked {
  readonly report: TaskReport;
  readonly doubts: readonly Wording[];
}

type Details = Omit<TaskReport, 'id' | 'points' | 'maxPoints' | 'message' | 'habits'> & {
  message: Wording;
  doubts?: readonly Wording[];
};

export async function markTask(
  cache: CallCache,
  task: Task,
  interpretation: Interpretation,
  maxPoints: number,
  locale: Locale,
): Promise<Marked> {
  const found = cache.program.functions.get(task.id);
  const details = await detailsOf(
    cache,
    interpretation,
    await interpretation.standingOf(task),
    found,
    locale,
  );
  const { status, reason, message, doubts = [], ...rest } = details;
  const habits = found?.stub === false && !found.syntaxError ? found : undefined;
  const report: TaskReport = {
    id: task.id,
    status,
    ...(reason && { reason }),
    points: status === 'passed' ? maxPoints : 0,
    maxPoints,
    message: say(message, locale),
    ...rest,
    ...(habits && {
      habits: { docstring: habits.docstring, annotations: habits.annotations, tests: habits.tests },
    }),
  };
  return { report, doubts };
}

async function detailsOf(
  cache: CallCache,
  interpretation: Interpretation,
  standing: Standing,
  found: ProgramFunction | undefined,
  locale: Locale,
): Promise<Details> {
  if (!found) return { status: 'missing', message: MESSAGES.absent };
  if (standing.status === 'passed') return passed(standing.attempt);
  if (standing.status === 'failed') {
    const attempt = await interpretation.likeliest(standing.attempts);
    const { doubts = [], ...details } = await failed(cache, attempt, found, locale);
    const guessed = standing.isGuess
      ? [NOTES.guessed(attempt.helpers?.names.join(', ') ?? '')]
      : [];
    return { ...details, doubts: [...doubts, ...guessed] };
  }
  if (found.stub || !found.syntaxError) return { status: 'missing', message: MESSAGES.stub };
  const { line, message } = found.syntaxError;
  const location = { file: found.file, line };
  return { status: 'failed', reason: 'syntax', message: MESSAGES.syntax(line, message), location };
}

function passed({ helpers, judged }: Attempt): Details {
  const drawing = judged.findLast(({ verdict }) => verdict.drawing)?.verdict.drawing;
  return {
    status: 'passed',
    message: helpers ? MESSAGES.passedWith(helpers.names.join(', ')) : MESSAGES.passed,
    doubts: judged.flatMap(({ verdict }) => verdict.review ?? []),
    ...(drawing && { drawing }),
  };
}

async function failed(
  cache: CallCache,
  attempt: Attempt,
  found: ProgramFunction,
  locale: Locale,
): Promise<Details> {
  // A failure that nobody could dispute makes better feedback, and settles any doubt.
  const certain = attempt.failures.filter(({ verdict }) => verdict.review === undefined);
  const [smallest] = bySize(certain.length > 0 ? certain : attempt.failures);
  const { trial, verdict, flaw } = smallest;
  const error = flaw === 'error' ? trial.error : undefined;
  const mistake = mistakeOf(attempt, found);
  const drawing = error ? trial.drawing : verdict.drawing;
  return {
    status: 'failed',
    reason: error ? REASONS[error.kind] : 'wrong',
    message: attempt.history ? MESSAGES.stateKept : messageOf(smallest),
    ...(mistake && { mistake: { id: mistake.id, name: say(mistake.name, locale) } }),
    location: { file: error?.file ?? found.file, line: error?.line ?? found.line },
    counterexample: await counterexampleOf(cache, attempt, smallest, found, locale),
    ...(drawing && { drawing }),
    doubts: doubtsAbout(attempt, smallest, found, cache.program),
  };
}

function messageOf({ trial, verdict, flaw }: Judged): Wording {
  if (flaw === 'error' && trial.error) return MESSAGES.error(trial.error);
  if (flaw === 'arguments') return trial.after ? MESSAGES.argumentWrong : MESSAGES.argumentChanged;
  return verdict.message ?? MESSAGES.wrong;
}

/** Signs that the failure may be the grader's misreading, and not the pupil's fault. */
function doubtsAbout(
  { task, history }: Attempt,
  { trial, verdict }: Judged,
  found: ProgramFunction,
  program: Program,
): Wording[] {
  const doubts: Wording[] = verdict.review === undefined ? [] : [verdict.review];
  if (trial.simulated.length > 0) doubts.push(NOTES.simulated(trial.simulated.join(', ')));
  if (history && trial.args.length === 0) doubts.push(NOTES.firstCallOnly);

  const [given, wanted] = [found.parameters, task.parameters ?? trial.args.map(() => '…')];
  const isShuffled = given.some((name, index) => wanted.includes(name) && wanted[index] !== name);
  if (isShuffled || (given.length !== trial.args.length && trial.error?.type === 'TypeError')) {
    doubts.push(NOTES.signature(given.join(', '), wanted.join(', ')));
  }

  const name = trial.error?.type === 'NameError' && /'(.+?)'/.exec(trial.error.message)?.[1];
  const isDamaged =
    program.absentModules.length > 0 || program.syntaxErrors.some((error) => !error.function);
  if (name && (isDamaged || program.defined.includes(name))) doubts.push(NOTES.undefinedName(name));
  return doubts;
}
