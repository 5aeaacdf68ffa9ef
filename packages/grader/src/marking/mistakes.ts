// The mistakes that any function may show, whatever the exercise.
import { equal, isSequence, type ProgramFunction, type Value } from '@nsi/sandbox';
import type { Attempt } from './attempt';
import { metLimit } from './call-cache';
import type { Mistake } from '../exercise/case';
import { guarded } from '../exercise/validate';

type Named = Omit<Mistake, 'when'>;

const named = (id: string, fr: string, en: string): Named => ({ id, name: { fr, en } });

const PRINTED = named(
  'print-instead-of-return',
  'print à la place de return',
  'print in place of return',
);
const NO_RETURN = named('no-return', 'la fonction ne renvoie rien', 'the function returns nothing');
const STATE = named(
  'state-kept',
  'état conservé d’un appel précédent',
  'state kept from an earlier call',
);
const DESTROYED = named('argument-destroyed', 'argument modifié', 'argument changed');
const GLOBAL = named(
  'global-for-parameter',
  'variable globale lue à la place d’un paramètre',
  'a global variable read in place of a parameter',
);

export function mistakeOf(attempt: Attempt, found: ProgramFunction): Named | undefined {
  const { task, failures } = attempt;
  if (attempt.history) return STATE;
  // Too few cases were run to see a pattern.
  if (failures.some(({ trial }) => metLimit(trial))) return undefined;
  if (failures.every(({ flaw, trial }) => flaw === 'arguments' && !trial.after)) return DESTROYED;
  const returned = attempt.judged.map(({ trial }) => trial).filter((trial) => !trial.error);
  const wasAwaited = failures.some(
    ({ trial }) => !trial.error && (trial.expected ?? null) !== null,
  );
  const isSilent = wasAwaited && returned.every(({ result }) => result === null);
  if (isSilent && failures.some(({ trial }) => trial.output.trim() !== '')) return PRINTED;
  const own = guarded(task.id, 'mistakes', () =>
    task.mistakes?.find((mistake) => failures.every(({ trial }) => mistake.when(trial))),
  );
  if (readsGlobal(attempt, found, own === undefined)) return GLOBAL;
  return own ?? (isSilent ? NO_RETURN : undefined);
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
