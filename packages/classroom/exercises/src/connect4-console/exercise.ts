import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import faults from './faults?python';
import { connect4Console as forPupils } from './pupil';
import solutions from './solutions?python';

/** A whole Connect Four for two players, marked by playing it, whatever its functions are called. */
export const connect4Console: Exercise = withAnswers(forPupils, {
  solutions,
  faults,
  standIns: {},
});
