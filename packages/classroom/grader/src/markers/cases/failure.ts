// The case that best shows why a function failed, and a test that shows it again.
import type { ProgramFunction } from '@nsi/sandbox';
import { sizeOf } from '../../exercise/case';
import type { Task } from '../../exercise/exercise';
import type { Finding } from '../../exercise/marker';
import { assertionSource, equality, type Signature } from './assertion';
import type { Attempt } from './attempt';
import type { CallCache } from './call-cache';
import { spoiltArgument, type Judged } from './judge';
import { mistakeOf } from './mistakes';

export interface Failure extends Judged {
  readonly signature: Signature;
  /** The case passes alone, and fails only after other calls. */
  readonly needsHistory: boolean;
  readonly mistake: Finding['mistake'];
  readonly assertion?: string;
}

export async function failureOf(
  cache: CallCache,
  attempt: Attempt,
  found: ProgramFunction,
): Promise<Failure> {
  // A failure that nobody could dispute makes better feedback, and settles any doubt.
  const certain = attempt.failures.filter(({ verdict }) => verdict.review === undefined);
  const judged = smallest(certain.length > 0 ? certain : attempt.failures);
  const parameters = judged.trial.args.map(
    (_, index) => (attempt.task.parameters ?? found.parameters).at(index) ?? `argument${index + 1}`,
  );
  const signature = { name: found.name, parameters };
  return {
    ...judged,
    signature,
    needsHistory: attempt.history !== undefined,
    mistake: mistakeOf(attempt, found),
    assertion: await assertionOf(cache, attempt, judged, found, signature),
  };
}

function smallest(failures: readonly Judged[]): Judged {
  const sizes = failures.map(({ trial }) => sizeOf(trial));
  return failures[sizes.indexOf(Math.min(...sizes))];
}

/** The index of the argument that is to be shown in place of the result, or -1. */
export function shownArgument(task: Task, { trial, flaw }: Judged): number {
  if (flaw === 'arguments') return spoiltArgument(task, trial);
  return task.judge || trial.raises || trial.expected !== undefined ? -1 : 0;
}

/** What the call should have done, as a Python condition. */
function checkOf(task: Task, judged: Judged, { parameters }: Signature): string {
  const { trial, verdict } = judged;
  const index = shownArgument(task, judged);
  if (index !== -1) {
    return equality(parameters[index], (trial.after ?? trial.args)[index], trial.argsAfter[index]);
  }
  if (!task.judge && trial.raises) return '';
  // A judge may accept many answers, but never the one that it has just refused.
  const isWritable = !trial.error && !/[<…]/.test(trial.repr);
  const refused = isWritable ? `resultat != ${trial.repr}` : 'resultat is not None';
  const plain =
    task.judge || trial.expected === undefined
      ? refused
      : equality('resultat', trial.expected, trial.result);
  return verdict.check ?? trial.check ?? plain;
}

/** Offered only once it has been seen to fail on the copy as it stands. */
async function assertionOf(
  cache: CallCache,
  attempt: Attempt,
  judged: Judged,
  found: ProgramFunction,
  signature: Signature,
): Promise<string | undefined> {
  const { trial, verdict } = judged;
  const before = attempt.history ?? (verdict.before && [verdict.before]);
  const isolate = found.globals.some(({ name }) => signature.parameters.includes(name));
  const check = checkOf(attempt.task, judged, signature);
  const source =
    verdict.assertion ?? assertionSource(signature, { example: trial, check, before, isolate });
  if (trial.error?.kind === 'killed' || trial.error?.kind === 'crashed') return source;
  const { name, steps, seed } = attempt.callOf(
    attempt.history ? 0 : attempt.judged.indexOf(judged),
  );
  const calls = 2 + (before?.length ?? 0);
  const [{ error }] = await cache.callAll([{ name, source, seed, steps: steps && steps * calls }]);
  return error ? source : undefined;
}
