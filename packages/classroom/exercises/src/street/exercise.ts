import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import faults from './faults?python';
import given from './given.py';
import { street as forPupils } from './pupil';
import solutions from './solutions?python';
import { standIns } from './stand-ins';

/** A random street drawn with the turtle, in three Runs: the parts, the levels, the buildings. */
export const street: Exercise = withAnswers(forPupils, {
  solutions: { ...solutions, '1-plain.py': `${given}\n\n${solutions['1-plain.py']}` },
  faults,
  standIns,
});
