// What the grader made up on the way to a failure: the other choices to try, and the doubts left.
import type { CallError, Choices, Guess, Program } from '@nsi/sandbox';
import type { Exercise, Task } from '../exercise/exercise';
import { answersTo } from './answers';
import type { Assessment } from './examiner';
import { aside, doubt, type Note, type Remark, type TaskVerdict } from './verdict';

const MAX_REUSES = 3;
/** Errors that tell of the computer, its libraries or its disk. */
const OF_THE_MACHINE =
  /^(OS|Permission|Import|ModuleNotFound|URL)Error|^UnsupportedOperation|^RuntimeError: can't start/;

export interface Alternative {
  readonly task: Task;
  readonly choices: Choices;
  /** What the teacher is told if the task passes this way. */
  readonly note?: Note;
}

export function alternativesFor(
  verdict: TaskVerdict,
  { program, choices }: Assessment,
  exercise: Exercise,
): Alternative[] {
  if (verdict.status === 'passed') return [];
  const { task } = verdict;
  const guesses = guessesBehind(verdict);
  const of = <Kind extends Guess['kind']>(...kinds: Kind[]): (Guess & { kind: Kind })[] =>
    guesses.filter((guess): guess is Guess & { kind: Kind } => kinds.includes(guess.kind as Kind));
  const answered = new Map(choices.answers);
  const questions = of('answer', 'asks').filter(({ question }) => !answered.has(question));
  const cut = of('cut').map(({ file, line }) => ({ file, line }));
  return [
    ...(cut.length > 0 ? [{ choices: { finish: cut } }] : []),
    ...answersTo(questions, [task.statement, exercise.statement]).map((answers) => ({
      choices: { answers },
      note: aside({ kind: 'otherAnswers', answers }, task.id),
    })),
    ...of('reused')
      .toSorted((a, b) => a.line - b.line)
      .slice(0, MAX_REUSES)
      .map(({ name, file, line }) => ({
        choices: { before: { file, line } },
        note: doubt({ kind: 'reused', name, file, line }, task.id),
      })),
    ...candidatesFor(task, program).map(({ name, file, line }) => ({
      choices: { functions: [[task.id, { file, line }] as const] },
      note: doubt({ kind: 'otherFunction', name, file, line }, task.id),
    })),
  ].map((alternative) => ({ task, ...alternative }));
}

export function merged(old: Choices, more: Choices): Choices {
  return {
    answers: [...(old.answers ?? []), ...(more.answers ?? [])],
    functions: [...(old.functions ?? []), ...(more.functions ?? [])],
    finish: [...(old.finish ?? []), ...(more.finish ?? [])],
    before: more.before ?? old.before,
  };
}

function guessesBehind({ status, found, error, failure, simulated }: TaskVerdict): Guess[] {
  // These are wrong whatever the variables hold.
  const isPlain = error?.kind === 'syntax' || failure?.mistake === 'global-for-parameter';
  if (status !== 'failed' || isPlain) return [];
  return (found?.guesses ?? []).filter(
    ({ kind }) => kind !== 'asks' || simulated?.includes('input'),
  );
}

/** The copy's other functions that take the task's arguments. */
function candidatesFor(task: Task, { candidates = [] }: Program): typeof candidates {
  const example = typeof task.cases === 'function' ? undefined : task.cases.at(0);
  const count = (task.parameters ?? example?.args)?.length;
  return candidates.filter(({ wanted, parameters: { length }, optional }) => {
    const given = count ?? length;
    return wanted === task.id && length - optional <= given && given <= length;
  });
}

/** Why a task that failed under every alternative might still pass on the pupil's machine. */
export function lastingDoubts(verdict: TaskVerdict, program: Program): Remark[] {
  const { error, simulated = [] } = verdict;
  const guesses = guessesBehind(verdict);
  const remarks: Remark[] = [];
  const imitated = guesses.flatMap((guess) => (guess.kind === 'imitated' ? guess.what : []));
  const names = [...new Set([...simulated, ...imitated])];
  if (names.length > 0) remarks.push({ kind: 'simulated', names });
  for (const guess of guesses)
    if (guess.kind === 'file') remarks.push({ kind: 'missingFile', name: guess.what });
  const made = guesses.find((guess) => guess.kind === 'answer' || guess.kind === 'cut');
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
