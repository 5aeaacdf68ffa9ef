// The mistakes that any function may show, whatever the exercise.
import { equal, isSequence, type ProgramFunction, type Value } from '@nsi/sandbox';
import type { Attempt } from './attempt';
import { metLimit } from './call-cache';
import { guarded } from '../../exercise/validate';
import type { Finding } from '../../exercise/marker';
import { named } from '../../mark/findings';

export function mistakeOf(attempt: Attempt, found: ProgramFunction): Finding['mistake'] {
  const { task, failures } = attempt;
  if (attempt.history) return named('state-kept');
  // Too few cases were run to see a pattern.
  if (failures.some(({ trial }) => metLimit(trial))) return undefined;
  if (failures.every(({ flaw, trial }) => flaw === 'arguments' && !trial.after))
    return named('argument-destroyed');
  const returned = attempt.judged.map(({ trial }) => trial).filter((trial) => !trial.error);
  const wasAwaited = failures.some(
    ({ trial }) => !trial.error && (trial.expected ?? null) !== null,
  );
  const isSilent = wasAwaited && returned.every(({ result }) => result === null);
  if (isSilent && failures.some(({ trial }) => trial.output.trim() !== ''))
    return named('print-instead-of-return');
  const own = guarded(task.id, 'mistakes', () =>
    task.mistakes?.find((mistake) => failures.every(({ trial }) => mistake.when(trial))),
  );
  if (readsGlobal(attempt, found, own === undefined)) return named('global-for-parameter');
  return own ?? (isSilent ? named('no-return') : undefined);
}

/** A parameter is never read, and a global that could pass for it is. */
function readsGlobal(attempt: Attempt, found: ProgramFunction, isLastResort: boolean): boolean {
  const couldPass = (value: Value, given: Value): boolean =>
    isSequence(value)
      ? isSequence(given) && value.length === given.length
      : isLastResort && (value === null || equal(value, given));
  const variables = found.globals.filter(({ name }) => name !== name.toUpperCase());
  return found.unusedParameters.some((parameter) => {
    const index = found.parameters.indexOf(parameter);
    return attempt.judged.some(({ trial: { args } }) =>
      variables.some(({ value }) => index < args.length && couldPass(value, args[index])),
    );
  });
}
