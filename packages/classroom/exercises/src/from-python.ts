// An exercise that is one Python file, in French, with what that format has no place for.
import { pythonExercise, type Exercise, type PythonUnderstanding } from '@nsi/grader';
import { exportOf } from './folders';
import { withHandout, type Handout } from './handout';
import supplements from './supplement.ts?each';

export interface Supplement extends Omit<Handout, 'tasks'>, Pick<Exercise, 'notJudged'> {
  /** The `title`, the `statement`, and each task's statement by its id. */
  readonly english: Readonly<Record<string, string>>;
}

export function fromPython(id: string, understanding: PythonUnderstanding): Exercise {
  const exercise = pythonExercise(understanding);
  if (!(id in supplements)) return exercise;
  const { english, ...supplement } = exportOf(supplements, id) as Supplement;
  const { title, statement, tasks } = understanding;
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
