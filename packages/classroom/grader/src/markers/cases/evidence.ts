// A failure, in the words that a pupil reads.
import { repr } from '@nsi/sandbox';
import type { Task } from '../../exercise/exercise';
import type { Evidence } from '../../exercise/marker';
import { guarded } from '../../exercise/validate';
import { MAX_SHOWN, MESSAGES } from '../../mark/messages';
import type { Wording } from '../../wording';
import { callSource, shapedLike } from './assertion';
import { shownArgument, type Failure } from './failure';

/** In place of the usual words, where those would not do. */
export function messageOf({ needsHistory, flaw, trial, verdict }: Failure): Wording | undefined {
  if (needsHistory) return MESSAGES.stateKept;
  if (flaw !== 'arguments') return verdict.message;
  return trial.after ? MESSAGES.argumentWrong : MESSAGES.argumentChanged;
}

export function evidenceOf(task: Task, failure: Failure): Evidence {
  const { trial, signature, assertion } = failure;
  const picture = guarded(task.id, 'picture', () => task.picture?.(trial));
  const inFull = `${signature.name}(${trial.args.map(repr).join(', ')})`;
  const isDrawn = picture !== undefined || inFull.length > MAX_SHOWN;
  const call = isDrawn ? callSource(signature, trial.args).call : inFull;
  return { call, ...compare(task, failure), picture, assertion, output: trial.output };
}

function compare(task: Task, failure: Failure): Pick<Evidence, 'expected' | 'got'> {
  const { trial, verdict, flaw, signature } = failure;
  const { expected, result, error, raises } = trial;
  const shown = trial.repr.endsWith('…') ? repr(result) : trial.repr;
  const got = verdict.got ?? (error ? MESSAGES.errorShown(error) : shown);
  const index = shownArgument(task, failure);
  if (index !== -1) {
    const name = signature.parameters[index];
    return {
      expected: `${name} = ${repr((trial.after ?? trial.args)[index])}`,
      got: flaw === 'arguments' ? `${name} = ${repr(trial.argsAfter[index])}` : got,
    };
  }
  if (!task.judge && raises) return { expected: raises.join(', '), got };
  const right =
    expected === undefined ? MESSAGES.anotherAnswer : repr(shapedLike(expected, result));
  return { expected: verdict.expected ?? right, got };
}
