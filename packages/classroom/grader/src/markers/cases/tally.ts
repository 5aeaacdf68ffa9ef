import { repr, type Value } from '@nsi/sandbox';
import type { Trial } from '../../exercise/case';
import type { Tally } from '../../report';
import type { Attempt } from './attempt';
import { judge } from './judge';

const MAX_CONSTANTS = 12;

/** A case that was not run, after endless loops, has not passed. */
export function tallyOf(attempt: Attempt): Tally {
  const cases = attempt.cases.length;
  // A function that is right only on a fresh start has passed no more than its first call.
  const passed = attempt.history ? Math.min(1, cases - 1) : cases - attempt.unproven;
  const scores = constantsOf(attempt).map((constant) => scoreOf(attempt, constant));
  return { cases, passed, constant: Math.max(...scores) };
}

/** The commonest among the right answers and the pupil's own, and what a lazy function returns. */
function constantsOf({ cases, judged }: Attempt): Value[] {
  const answers = [...cases.map(({ expected }) => expected), ...judged.map((j) => j.trial.result)];
  const counts = new Map<string, { value: Value; count: number }>();
  for (const value of answers.filter((answer) => answer !== undefined)) {
    const key = repr(value);
    counts.set(key, { value, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  const commonest = [...counts.values()].sort((a, b) => b.count - a.count).slice(0, MAX_CONSTANTS);
  return [null, false, true, ...commonest.map(({ value }) => value)];
}

function scoreOf({ task, cases, context }: Attempt, result: Value): number {
  const earlier: Trial[] = [];
  const outcome = { result, repr: repr(result), output: '', inspected: null, changedState: false };
  return cases.filter((example) => {
    const trial = { ...example, ...outcome, simulated: [], argsAfter: example.args };
    try {
      return judge(task, trial, context, earlier).verdict.passed;
    } catch {
      // No pupil gave this answer, so a judge that it surprises spoils nobody's marking.
      return false;
    } finally {
      earlier.push(trial);
    }
  }).length;
}
