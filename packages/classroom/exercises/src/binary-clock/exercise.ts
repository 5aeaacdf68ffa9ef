import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import faults from './faults?python';
import { binaryClock as forPupils } from './pupil';
import solutions from './solutions?python';

/** The binary clock, in two Runs: the conversions, then the lamps. */
export const binaryClock: Exercise = withAnswers(forPupils, { solutions, faults });
