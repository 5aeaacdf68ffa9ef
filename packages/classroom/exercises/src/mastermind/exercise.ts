import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import faults from './faults?python';
import { mastermind as forPupils } from './pupil';
import solutions from './solutions?python';

/** Mastermind, in two Runs: the two matrices, then the answer to a guess. */
export const mastermind: Exercise = withAnswers(forPupils, { solutions, faults });
