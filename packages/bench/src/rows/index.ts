import type { Row } from '../row';
import { deals } from './bataille';
import { randomGames } from './connect4';
import { draws, shuffles } from './rng';

export const ROWS: readonly Row[] = [randomGames, draws, shuffles, ...deals];
