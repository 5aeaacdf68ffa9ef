import type { Row } from '../row';
import { deals } from './bataille';
import { bookExport } from './book';
import { randomGames } from './connect4';
import { grading, gradingPython } from './grading';
import { codeBreaking } from './mastermind';
import { mazes } from './maze';
import { draws, shuffles } from './rng';
import { connect4FromPython, pongFromPython } from './serve';
import { solving } from './solver';
import { tetrisRows } from './tetris';
import { tournaments } from './tournament';

export const ROWS: readonly Row[] = [
  ...solving,
  randomGames,
  draws,
  shuffles,
  ...mazes,
  ...deals,
  ...codeBreaking,
  ...tetrisRows,
  connect4FromPython,
  pongFromPython,
  bookExport,
  grading,
  gradingPython,
  ...tournaments,
];
