// An exercise that is written in Python, with what that format has no place for.
import { pythonExercise, type Exercise, type PythonUnderstanding } from '@nsi/grader';
import { exportOf } from './folders';
import { withHandout, type Handout } from './handout';
import supplements from './supplement.ts?each';

/** The `title`, the `statement`, the `starter` if there is a subject, and each task's statement. */
type English = Readonly<Record<string, string>>;

export interface Supplement extends Omit<Handout, 'tasks'>, Pick<Exercise, 'notJudged'> {
  /** For a folder with no `subject.en.py`. */
  readonly english?: English;
}

export function fromPython(
  id: string,
  understanding: PythonUnderstanding & { readonly english?: English },
): Exercise {
  const exercise = pythonExercise(understanding);
  const { english = understanding.english, ...supplement } = (exportOf(supplements, id) ??
    {}) as Supplement;
  if (!english) return exercise;
  const { title, statement, starter, tasks } = understanding;
  return withHandout(
    { ...supplement, tasks: {} },
    {
      ...exercise,
      title: { fr: title, en: english.title },
      statement: { fr: statement, en: english.statement },
      ...(starter && { starter: { fr: starter, en: english.starter } }),
      tasks: exercise.tasks.map((task, index) => ({
        ...task,
        statement: { fr: tasks[index].statement, en: english[task.id] },
      })),
    },
  );
}
