import type { Exercise } from '@nsi/grader';
import { bataille } from './bataille/exercise';
import { connect4 } from './connect4/exercise';

/** Every exercise, by its id. */
export const exercises: Readonly<Record<string, Exercise>> = { bataille, connect4 };
