import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import faults from './faults?python';
import { bataille as forPupils } from './pupil';
import solutions from './solutions?python';
import { standIns } from './stand-ins';

/** La Bataille, in three Runs: the piles, a game, the ties. */
export const bataille: Exercise = withAnswers(forPupils, { solutions, faults, standIns });
