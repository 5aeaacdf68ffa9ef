import type { Exercise } from '@nsi/grader';
import { withAnswers } from '../answers';
import { fromPython } from '../from-python';
import faults from './faults?python';
import solutions from './solutions?python';
import { supplement } from './supplement';
import whole from './whole.generated';

/** The class Grille of a Tetris in pyglet, and the rotation of a matrix. */
export const tetrisGrille: Exercise = withAnswers(fromPython(whole, supplement), {
  solutions,
  faults,
  standIns: {},
});
