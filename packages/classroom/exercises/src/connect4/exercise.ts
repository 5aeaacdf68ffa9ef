import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import faults from './faults?python';
import { connect4 as forPupils } from './pupil';
import solutions from './solutions?python';
import { standIns } from './stand-ins';

/** Puissance 4, in three Runs: the grid, the moves, the lines of four. */
export const connect4: Exercise = withAnswers(forPupils, { solutions, faults, standIns });
