// An exercise that is written in Python, with what that format has no place for.
import { pythonExercise, type Exercise, type PythonUnderstanding } from '@nsi/grader';
import { NAMES } from './handout';

/** The `title`, the `statement`, the `starter` if there is a subject, and each task's statement. */
type English = Readonly<Record<string, string>>;

export interface Supplement extends Pick<
  Exercise,
  'attached' | 'illustration' | 'free' | 'notJudged'
> {
  /** For a folder with no `english.py`. */
  readonly english?: English;
}

export type Understood = PythonUnderstanding & { readonly english?: English };

export function fromPython(
  understanding: Understood,
  { english = understanding.english, ...supplement }: Supplement = {},
): Exercise {
  const exercise = pythonExercise(understanding);
  if (!english) return exercise;
  const { title, statement, starter, tasks } = understanding;
  return {
    ...exercise,
    ...supplement,
    free: [...(supplement.free ?? []), NAMES],
    title: { fr: title, en: english.title },
    statement: { fr: statement, en: english.statement },
    ...(starter && { starter: { fr: starter, en: english.starter } }),
    tasks: exercise.tasks.map((task, index) => ({
      ...task,
      statement: { fr: tasks[index].statement, en: english[task.id] },
    })),
  };
}
