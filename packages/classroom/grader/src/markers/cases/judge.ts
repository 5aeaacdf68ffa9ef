import { isRecord } from '@nsi/core';
import { equal, repr } from '@nsi/sandbox';
import type { Trial, Verdict } from '../../exercise/case';
import type { Context, Task } from '../../exercise/exercise';
import { badExercise, thrownBy } from '../../exercise/validate';

/** Why a trial failed, when the grader itself can tell. */
export type Flaw = 'error' | 'result' | 'arguments';

export interface Judged {
  readonly trial: Trial;
  readonly verdict: Verdict;
  readonly flaw?: Flaw;
}

export function judge(task: Task, trial: Trial, context: Context, earlier: Trial[]): Judged {
  const { error, raises, expected } = trial;
  const fail = (flaw: Flaw): Judged => ({ trial, verdict: { passed: false }, flaw });
  if (error && !(error.kind === 'exception' && !error.origin && raises?.includes(error.type)))
    return fail('error');
  let verdict: Verdict = { passed: true };
  if (task.judge) verdict = ask(task, trial, { ...context, earlier });
  else if (raises) verdict = { passed: error !== undefined };
  else if (expected !== undefined) verdict = { passed: equal(trial.result, expected) };
  if (!verdict.passed) return { trial, verdict, flaw: 'result' };
  return spoiltArgument(task, trial) === -1 ? { trial, verdict } : fail('arguments');
}

/** The index of the first argument that is not as the call should leave it, or -1. */
export function spoiltArgument(task: Task, { args, after, argsAfter }: Trial): number {
  if (!after && (task.mutates || argsAfter === args)) return -1;
  return (after ?? args).findIndex((value, index) => !equal(value, argsAfter[index] ?? null));
}

function ask(task: Task, trial: Trial, context: Context & { earlier: Trial[] }): Verdict {
  let answer: unknown;
  try {
    answer = task.judge?.(trial, context);
  } catch (error) {
    const call = `${task.id}(${trial.args.map(repr).join(', ').slice(0, 80)})`;
    throw thrownBy(task.id, `judge, ${call} → ${repr(trial.result).slice(0, 80)}`, error);
  }
  if (typeof answer === 'boolean') return { passed: answer };
  if (isRecord(answer) && typeof answer.passed === 'boolean') return answer as unknown as Verdict;
  const verdict = { fr: 'true, false ou { passed }', en: 'true, false or { passed }' };
  throw badExercise(task.id, 'judge', verdict, answer);
}
