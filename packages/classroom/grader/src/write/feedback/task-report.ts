import type { Locale } from '@nsi/core';
import type { CallError } from '@nsi/sandbox';
import { isFunction } from '../../exercise/exercise';
import type { TaskVerdict } from '../../mark/verdict';
import type { TaskReport } from '../../report';
import { say, type Wording } from '../../wording';
import { counterexampleOf } from './counterexample';
import { MESSAGES } from '../../mark/messages';

const REASONS: Record<CallError['kind'], TaskReport['reason']> = {
  exception: 'exception',
  syntax: 'syntax',
  timeout: 'timeout',
  killed: 'timeout',
  memory: 'memory',
  crashed: 'memory',
};

export function taskReportOf(verdict: TaskVerdict, maxPoints: number, locale: Locale): TaskReport {
  const { task, status, found, error, mistake, counterexample, tally, drawing } = verdict;
  const location = status === 'failed' && locationOf(verdict);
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
    ...(counterexample && { counterexample: counterexampleOf(counterexample, locale) }),
    ...(tally && { tally }),
    ...(drawing && { drawing }),
    ...(habits && {
      habits: { docstring: habits.docstring, annotations: habits.annotations, tests: habits.tests },
    }),
  };
}

function messageOf(verdict: TaskVerdict): Wording {
  const { task, status, found, helpers = [], error } = verdict;
  const names = helpers.join(', ');
  if (status === 'missing' && !isFunction(task))
    return found ? MESSAGES.stubTask : MESSAGES.absentTask;
  if (status === 'missing') return found ? MESSAGES.stub : MESSAGES.absent;
  if (status === 'passed') return names ? MESSAGES.passedWith(names) : MESSAGES.passed;
  return error ? MESSAGES.error(error, isFunction(task)) : MESSAGES.wrong;
}

function locationOf({ location, error, found }: TaskVerdict): TaskReport['location'] {
  const { file, line } = location ?? (error?.file === undefined ? found : error) ?? {};
  return file === undefined || line === undefined ? undefined : { file, line };
}
