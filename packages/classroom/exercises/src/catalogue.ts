import type { Exercise, PythonUnderstanding } from '@nsi/grader';
import { withAnswers, type Folder } from './answers';
import written from './exercise.ts?each';
import faults from './faults?python?each';
import { catalogueOf, exportOf } from './folders';
import { fromPython } from './from-python';
import solutions from './solutions?python?each';
import understood from './whole.generated.ts?each';

/** Every exercise, by its id. */
export const exercises: Readonly<Record<string, Exercise>> = catalogueOf(
  written,
  understood,
  (id) =>
    withAnswers(fromPython(id, exportOf(understood, id) as PythonUnderstanding), {
      solutions: (exportOf(solutions, id) ?? {}) as Folder,
      faults: (exportOf(faults, id) ?? {}) as Folder,
      standIns: {},
    }),
);
