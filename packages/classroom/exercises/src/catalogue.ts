import type { Exercise } from '@nsi/grader';
import { bataille } from './bataille/exercise';
import { binaryClock } from './binary-clock/exercise';
import { cardRow } from './card-row/exercise';
import { connect4 } from './connect4/exercise';
import { connect4Console } from './connect4-console/exercise';
import { mastermind } from './mastermind/exercise';
import { maze } from './maze/exercise';
import { platformer } from './platformer/exercise';
import { pong } from './pong/exercise';
import { street } from './street/exercise';
import { streetModules } from './street-modules/exercise';
import { tetris } from './tetris/exercise';
import { tetrisGrille } from './tetris-grille/exercise';

/** Every exercise, by its id. */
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
