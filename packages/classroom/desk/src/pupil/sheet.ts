import { adaptExercise, pythonExercise, type Exercise } from '@nsi/grader';
import { pageData } from '../ui/packed';
import type { Sheet } from './write';

/** The one export of a `pupil.ts`, from the script before this one. A Python exercise has none. */
declare const catalogue: Readonly<Record<string, Exercise>>;

export const sheet = pageData() as Sheet;

export const exercise = sheet.python
  ? pythonExercise(sheet.python)
  : adaptExercise(Object.values(catalogue)[0], sheet);
