import type { Locale } from '@nsi/core';
import type { CallError } from '@nsi/sandbox';
import { isFunction } from '../../exercise/exercise';
import type { Finding } from '../../exercise/marker';
import type { TaskVerdict } from '../../mark/verdict';
import type { TaskReport } from '../../report';
import { say, type Wording } from '../../wording';
import { counterexampleOf, evidenceOf } from './counterexample';
import { MESSAGES, MISTAKES } from '../../mark/messages';

const REASONS: Record<CallError['kind'], TaskReport['reason']> = {
  exception: 'exception',
  syntax: 'syntax',
  timeout: 'timeout',
  killed: 'timeout',
  memory: 'memory',
  crashed: 'memory',
};

export function taskReportOf(verdict: TaskVerdict, maxPoints: number, locale: Locale): TaskReport {
  const { task, status, found, error, failure, tally, drawing } = verdict;
  const mistake = mistakeOf(verdict);
  const location = status === 'failed' && locationOf(verdict);
  const evidence = failure ? evidenceOf(task, failure) : verdict.counterexample;
  const habits = found?.stub === false && !found.syntaxError && found;
  return {
    id: task.id,
    status,
    ...(status === 'failed' && { reason: error ? REASONS[error.kind] : 'wrong' }),
    points: status === 'passed' ? maxPoints : 0,
    maxPoints,
    message: say(verdict.message ?? messageOf(verdict), locale),
    ...(mistake && { mistake: { id: mistake.id, name: say(mistake.name, locale) } }),
    ...(location && { location }),
    ...(evidence && { counterexample: counterexampleOf(evidence, locale) }),
    ...(tally && { tally }),
    ...(drawing && { drawing }),
    ...(habits && {
      habits: { docstring: habits.docstring, annotations: habits.annotations, tests: habits.tests },
    }),
  };
}

function messageOf(verdict: TaskVerdict): Wording {
  const { task, status, found, helpers = [], error, failure } = verdict;
  const names = helpers.join(', ');
  if (status === 'missing' && !isFunction(task))
    return found ? MESSAGES.stubTask : MESSAGES.absentTask;
  if (status === 'missing') return found ? MESSAGES.stub : MESSAGES.absent;
  if (status === 'passed') return names ? MESSAGES.passedWith(names) : MESSAGES.passed;
  if (verdict.isBorrowed) return MESSAGES.borrowed(names);
  if (failure?.needsHistory) return MESSAGES.stateKept;
  if (error) return MESSAGES.error(error, isFunction(task));
  if (failure?.flaw !== 'arguments') return failure?.verdict.message ?? MESSAGES.wrong;
  return failure.trial.after ? MESSAGES.argumentWrong : MESSAGES.argumentChanged;
}

function mistakeOf({ failure, mistake }: TaskVerdict): Finding['mistake'] {
  const named = failure?.mistake ?? mistake;
  return typeof named === 'string' ? { id: named, name: MISTAKES[named] } : named;
}

function locationOf({ location, error, found }: TaskVerdict): TaskReport['location'] {
  const { file, line } = location ?? (error?.file === undefined ? found : error) ?? {};
  return file === undefined || line === undefined ? undefined : { file, line };
}
