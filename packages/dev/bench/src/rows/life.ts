import * as life from '@nsi/life';
import { timed, type Row, type Sample } from '../row';

const SIDE = 1000;
const GENERATIONS = 100;

/** The usual way: lists of lists, a dead border, and eight additions for each cell. */
function onPlainArrays(board: life.Board): life.Board {
  const blank = (): life.Bit[] => new Array<life.Bit>(SIDE + 2).fill(0);
  let now = [blank(), ...board.map((row): life.Bit[] => [0, ...row, 0]), blank()];
  let next = now.map(blank);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    for (let row = 1; row <= SIDE; row++) {
      const [up, here, down, into] = [now[row - 1], now[row], now[row + 1], next[row]];
      for (let at = 1; at <= SIDE; at++) {
        const around =
          up[at - 1] +
          up[at] +
          up[at + 1] +
          here[at - 1] +
          here[at + 1] +
          down[at - 1] +
          down[at] +
          down[at + 1];
        into[at] = around === 3 || (around === 2 && here[at] === 1) ? 1 : 0;
      }
    }
    [now, next] = [next, now];
  }
  return now;
}

function evolving(evolve: (board: life.Board) => life.Board): Sample {
  const { board } = life.init({ seed: 1, rows: SIDE, columns: SIDE });
  return timed(
    SIDE * SIDE * GENERATIONS,
    () => evolve(board),
    (last) => String(life.population(last)),
  );
}

export const generations: Row = {
  id: 'life-generations',
  unit: 'cells',
  contenders: [
    { name: '@nsi/life', measure: () => evolving((board) => life.evolve(board, GENERATIONS)) },
    { name: 'plain arrays', measure: () => evolving(onPlainArrays) },
  ],
};
