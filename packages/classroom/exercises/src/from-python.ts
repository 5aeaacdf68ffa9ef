// An exercise that is one Python file, in French, with what that format has no place for.
import { pythonExercise, type Exercise, type PythonUnderstanding } from '@nsi/grader';
import { withHandout, type Handout } from './handout';

export interface Supplement extends Omit<Handout, 'tasks'>, Pick<Exercise, 'notJudged'> {
  /** The `title`, the `statement`, and each task's statement by its id. */
  readonly english: Readonly<Record<string, string>>;
}

export function fromPython(
  understanding: PythonUnderstanding,
  { english, ...supplement }: Supplement,
): Exercise {
  const { title, statement, tasks } = understanding;
  const exercise = pythonExercise(understanding);
  return withHandout(
    { ...supplement, tasks: {} },
    {
      ...exercise,
      title: { fr: title, en: english.title },
      statement: { fr: statement, en: english.statement },
      tasks: exercise.tasks.map((task, index) => ({
        ...task,
        statement: { fr: tasks[index].statement, en: english[task.id] },
      })),
    },
  );
}
