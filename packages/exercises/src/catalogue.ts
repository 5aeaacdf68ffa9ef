import type { Exercise } from '@nsi/grader';
import { bataille } from './bataille/exercise';
import { connect4 } from './connect4/exercise';
import { tetris } from './tetris/exercise';

/** Every exercise, by its id. */
export const exercises: Readonly<Record<string, Exercise>> = { bataille, connect4, tetris };
