// The exercises with what pupils must not see. Nothing that a `pupil.ts` imports may lead here.
import { defineExercise, type Exercise, type Fault } from '@nsi/grader';
import faults from './faults?python?each';
import { catalogueOf, exportOf } from './folders';
import { functionOf, type StandIns } from './python';
import solutions from './solutions?python?each';
import standIns from './stand-ins.ts?each';
import understood from './whole.generated.ts?each';

type Folder = Readonly<Record<string, string>>;

/** Every exercise, by its id. */
export const exercises: Readonly<Record<string, Exercise>> = Object.fromEntries(
  catalogueOf(understood).map(([id, exercise]) => [id, withAnswers(id, exercise)]),
);

function withAnswers(folder: string, exercise: Exercise): Exercise {
  const programs = Object.values((exportOf(solutions, folder) ?? {}) as Folder);
  // Without stand-ins, each function of the first solution stands in for the pupil's.
  const own = (exercise.marker ? {} : exportOf(standIns, folder)) as StandIns | undefined;
  const ids = exercise.tasks.map(({ id }) => id);
  return defineExercise({
    ...exercise,
    tasks: exercise.tasks.map((task) => ({
      ...task,
      solution: own ? own[task.id] : functionOf(programs[0], task.id),
    })),
    ...(programs.length > 0 && { solutions: programs }),
    faults: Object.entries((exportOf(faults, folder) ?? {}) as Folder)
      .map(([path, source]) => faultOf(path, source))
      .sort((a, b) => ids.indexOf(a.task) - ids.indexOf(b.task)),
  });
}

/** From `<task>/<mistake>.py`. A fault that has no name is in a file that starts with `unnamed`. */
function faultOf(path: string, source: string): Fault {
  const [task, mistake] = path.replace(/\.py$/, '').split('/');
  return mistake.startsWith('unnamed') ? { task, source } : { task, mistake, source };
}
