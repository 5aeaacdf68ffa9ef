import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import faults from './faults?python';
import { maze as forPupils } from './pupil';
import solutions from './solutions?python';

/** Mazes, in two Runs: the explorer that digs one, then checking and solving any. */
export const maze: Exercise = withAnswers(forPupils, { solutions, faults });
