// Why a task that failed under every alternative might still pass on the pupil's machine.
import type { CallError, Program } from '@nsi/sandbox';
import { guessesBehind } from './alternatives';
import type { Remark, TaskVerdict } from './verdict';

/** Errors that tell of the computer, its libraries or its disk. */
const OF_THE_MACHINE =
  /^(OS|Permission|Import|ModuleNotFound|URL)Error|^UnsupportedOperation|^RuntimeError: can't start/;

export function lastingDoubts(verdict: TaskVerdict, program: Program): Remark[] {
  const { error, simulated = [] } = verdict;
  const guesses = guessesBehind(verdict);
  const remarks: Remark[] = [];
  const imitated = guesses.flatMap((guess) => (guess.kind === 'imitated' ? guess.what : []));
  const names = [...new Set([...simulated, ...imitated])];
  if (names.length > 0) remarks.push({ kind: 'simulated', names });
  for (const guess of guesses)
    if (guess.kind === 'file') remarks.push({ kind: 'missingFile', name: guess.what });
  const made = guesses.find((guess) => guess.kind === 'cut' || guess.kind === 'answer');
  if (made && 'name' in made) remarks.push({ ...made, kind: 'madeUp', how: made.kind });
  return error ? [...remarks, ...aboutError(error, program)] : remarks;
}

function aboutError({ type, message }: CallError, program: Program): Remark[] {
  const name = /'(.+?)'/.exec(message)?.[1] ?? '';
  if (type === 'FileNotFoundError') return [{ kind: 'missingFile', name }];
  if (OF_THE_MACHINE.test(`${type}: ${message}`)) return [{ kind: 'refused', type }];
  const isDamaged =
    program.absentModules.length > 0 || program.syntaxErrors.some((one) => !one.function);
  const isLost = type === 'NameError' && name && (isDamaged || program.defined.includes(name));
  return isLost ? [{ kind: 'undefinedName', name }] : [];
}
