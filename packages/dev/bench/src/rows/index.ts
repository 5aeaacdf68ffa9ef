import type { Row } from '../row';
import { deals } from './bataille';
import { bookExport } from './book';
import { longRow } from './card-row';
import { randomGames } from './connect4';
import { gradingRows } from './grading';
import { generations } from './life';
import { codeBreaking } from './mastermind';
import { mazes } from './maze';
import { minimaxMoves } from './minimax';
import { planning } from './platformer';
import { draws, shuffles } from './rng';
import { runs } from './run';
import { connect4FromPython, pongFromPython } from './serve';
import { solving } from './solver';
import { tetrisRows } from './tetris';
import { tournaments } from './tournament';

export const ROWS: readonly Row[] = [
  ...solving,
  randomGames,
  ...runs,
  draws,
  shuffles,
  ...mazes,
  ...deals,
  ...codeBreaking,
  ...tetrisRows,
  generations,
  longRow,
  planning,
  connect4FromPython,
  pongFromPython,
  bookExport,
  ...gradingRows,
  minimaxMoves,
  ...tournaments,
];
