// What the grader made up on the way to a failure: the other choices to try.
import type { Choices, Guess, Program } from '@nsi/sandbox';
import type { Exercise, Task } from '../exercise/exercise';
import { answersTo } from './answers';
import type { Assessment } from './examiner';
import { aside, doubt, type Note, type TaskVerdict } from './verdict';

const MAX_REUSES = 3;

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
    ...answersTo(questions, [task.statement, exercise.statement], program.literals).map(
      (answers) => ({
        choices: { answers },
        note: aside({ kind: 'otherAnswers', answers }, task.id),
      }),
    ),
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

export function guessesBehind(verdict: TaskVerdict): Guess[] {
  const { status, found, error, mistake, simulated, overridden = [] } = verdict;
  // These are wrong whatever the variables hold.
  const isPlain = error?.kind === 'syntax' || mistake?.id === 'global-for-parameter';
  if (status !== 'failed' || isPlain) return [];
  return (found?.guesses ?? []).filter((guess) =>
    guess.kind === 'asks' ? simulated?.includes('input') : !overridden.includes(guess.name),
  );
}

/** The copy's other functions that take the task's arguments. */
function candidatesFor(task: Task, { candidates }: Program): typeof candidates {
  const example = typeof task.cases === 'function' ? undefined : task.cases.at(0);
  const count = (task.parameters ?? example?.args)?.length;
  return candidates.filter(({ wanted, parameters: { length }, optional }) => {
    const given = count ?? length;
    return wanted === task.id && length - optional <= given && given <= length;
  });
}
