import type { Exercise } from '@nsi/grader';
import { bataille } from './bataille/exercise';
import { binaryClock } from './binary-clock/exercise';
import { cardRow } from './card-row/exercise';
import { connect4 } from './connect4/exercise';
import { mastermind } from './mastermind/exercise';
import { maze } from './maze/exercise';
import { street } from './street/exercise';
import { tetris } from './tetris/exercise';

/** Every exercise, by its id. */
export const exercises: Readonly<Record<string, Exercise>> = {
  bataille,
  'binary-clock': binaryClock,
  'card-row': cardRow,
  connect4,
  mastermind,
  maze,
  street,
  tetris,
};
