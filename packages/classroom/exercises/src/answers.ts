// What pupils must not see. Nothing that a `pupil.ts` imports may lead here.
import { defineExercise } from '@nsi/grader';
import type { Case, Exercise, Fault, Task } from '@nsi/grader';
import { functionOf } from './python';

export type Folder = Readonly<Record<string, string>>;

export type StandIn<Convention, Variant = unknown> = Task<Case, Convention, Variant>['solution'];

interface Answers<Convention> {
  /** Whole right programs. The first follows the statement to the letter. */
  readonly solutions: Folder;
  /** As `<task>/<mistake>.py`. A fault that has no name is in a file that starts with `unnamed`. */
  readonly faults: Folder;
  /** By task. Without them, each function of the first solution stands in for the pupil's. */
  readonly standIns?: Readonly<Record<string, StandIn<Convention>>>;
}

/** The teacher's form of an exercise, from the pupil's. */
export function withAnswers<Convention>(
  exercise: Exercise<Convention>,
  { solutions, faults, standIns }: Answers<Convention>,
): Exercise<Convention> {
  const programs = Object.values(solutions);
  const ids = exercise.tasks.map(({ id }) => id);
  return defineExercise({
    ...exercise,
    tasks: exercise.tasks.map((task) => ({
      ...task,
      solution: standIns ? standIns[task.id] : functionOf(programs[0], task.id),
    })),
    ...(programs.length > 0 && { solutions: programs }),
    faults: Object.entries(faults)
      .map(([path, source]) => faultOf(path, source))
      .sort((a, b) => ids.indexOf(a.task) - ids.indexOf(b.task)),
  });
}

function faultOf(path: string, source: string): Fault {
  const [task, mistake] = path.replace(/\.py$/, '').split('/');
  return mistake.startsWith('unnamed') ? { task, source } : { task, mistake, source };
}
