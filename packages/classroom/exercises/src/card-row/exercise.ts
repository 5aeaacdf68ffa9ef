import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import faults from './faults?python';
import { cardRow as forPupils } from './pupil';
import solutions from './solutions?python';

/** The row of cards, in two Runs: the draw and the scores, then the moves. */
export const cardRow: Exercise = withAnswers(forPupils, { solutions, faults });
