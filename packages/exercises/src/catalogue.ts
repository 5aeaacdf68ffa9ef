import type { Exercise } from '@nsi/grader';
import { connect4 } from './connect4/exercise';

/** Every exercise, by its id. */
export const exercises: Readonly<Record<string, Exercise>> = { connect4 };
