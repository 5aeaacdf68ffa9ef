import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import { fromPython } from '../from-python';
import faults from './faults?python';
import solutions from './solutions?python';
import { supplement } from './supplement';
import whole from './whole.generated';

/** The rules of a platform game on a grid, as six functions. */
export const platformer: Exercise = withAnswers(fromPython(whole, supplement), {
  solutions,
  faults,
  standIns: {},
});
