// The findings that any marker may come to.
import type { Program, ProgramFunction } from '@nsi/sandbox';
import type { Finding } from '../exercise/marker';
import { MESSAGES, MISTAKES, type CommonMistake } from './messages';
import type { TaskVerdict } from './verdict';

export const named = (id: CommonMistake): Finding['mistake'] => ({ id, name: MISTAKES[id] });

/** The function does not compile. */
export function broken({ file, syntaxError }: ProgramFunction): Finding {
  const error = { kind: 'syntax', type: 'SyntaxError', message: '', file, ...syntaxError } as const;
  return { status: 'failed', error };
}

/** It has the parameters that were asked for, in another order. */
export function isShuffled(given: readonly string[], wanted: readonly string[]): boolean {
  return given.some((name, rank) => wanted.includes(name) && wanted[rank] !== name);
}

/** It needs these failed tasks, and nothing can stand in for them. */
export function waitingFor(names: readonly string[]): Finding {
  const message = MESSAGES.waiting(names.join(', '));
  return { status: 'failed', message, mistake: named('waiting') };
}

/** Each failed task waits for those that it calls and that do not pass. */
export function withWaiting(verdicts: readonly TaskVerdict[], program: Program): TaskVerdict[] {
  const faulty = verdicts.filter(({ status }) => status !== 'passed').map(({ task }) => task.id);
  const calls = (caller: string, callee: string): boolean =>
    program.functions.get(caller)?.calls.includes(callee) ?? false;
  return verdicts.map((verdict) => {
    const { task, status, error, mistake } = verdict;
    if (status !== 'failed' || error?.kind === 'syntax' || mistake?.id === 'waiting')
      return verdict;
    // Two functions that call each other would wait for ever.
    const awaited = faulty.filter((other) => calls(task.id, other) && !calls(other, task.id));
    return awaited.length > 0 ? { ...verdict, ...waitingFor(awaited) } : verdict;
  });
}
