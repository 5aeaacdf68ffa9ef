import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import { fromPython } from '../from-python';
import faults from './faults?python';
import solutions from './solutions?python';
import { supplement } from './supplement';
import whole from './whole.generated';

/** The rules of a Pong, as six functions with no window. */
export const pong: Exercise = withAnswers(fromPython(whole, supplement), {
  solutions,
  faults,
  standIns: {},
});
