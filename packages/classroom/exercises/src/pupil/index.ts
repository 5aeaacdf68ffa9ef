import type { Exercise } from '@nsi/grader';
import { bataille } from '../bataille/pupil';
import { binaryClock } from '../binary-clock/pupil';
import { cardRow } from '../card-row/pupil';
import { connect4 } from '../connect4/pupil';
import { connect4Console } from '../connect4-console/pupil';
import { mastermind } from '../mastermind/pupil';
import { maze } from '../maze/pupil';
import { platformer } from '../platformer/pupil';
import { pong } from '../pong/pupil';
import { street } from '../street/pupil';
import { streetModules } from '../street-modules/pupil';
import { tetris } from '../tetris/pupil';
import { tetrisGrille } from '../tetris-grille/pupil';

/** Every exercise, by its id, with no solution, stand-in or fault: what a pupil's page may hold. */
export const exercises: Readonly<Record<string, Exercise>> = {
  bataille,
  'binary-clock': binaryClock,
  'card-row': cardRow,
  connect4,
  'connect4-console': connect4Console,
  mastermind,
  maze,
  platformer,
  pong,
  street,
  'street-modules': streetModules,
  tetris,
  'tetris-grille': tetrisGrille,
};
