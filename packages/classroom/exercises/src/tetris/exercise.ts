import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import faults from './faults?python';
import { tetris as forPupils } from './pupil';
import solutions from './solutions?python';

/** Tetris, in two Runs: the exam's three utilities, then collisions and line clearing. */
export const tetris: Exercise = withAnswers(forPupils, { solutions, faults });
