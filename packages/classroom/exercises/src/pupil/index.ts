import type { Exercise, PythonUnderstanding } from '@nsi/grader';
import { catalogueOf, exportOf } from '../folders';
import { fromPython } from '../from-python';
import understood from '../public.generated.ts?each';
import written from '../pupil.ts?each';

/** Every exercise, by its id, with no solution, stand-in or fault: what a pupil's page may hold. */
export const exercises: Readonly<Record<string, Exercise>> = catalogueOf(
  written,
  understood,
  (id) => fromPython(id, exportOf(understood, id) as PythonUnderstanding),
);
