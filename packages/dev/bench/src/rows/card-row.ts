import * as cardRow from '@nsi/card-row';
import { timed, type Row, type Sample } from '../row';

const STEPS = 1_000_000;

/** Takes every card of rows of one length, from each end in turn. */
function emptying(length: number): Sample {
  const [card] = cardRow.init({ seed: 1 }).row;
  const first = cardRow.init({ row: Array.from({ length }, () => card) });
  return timed(STEPS, () => {
    let points = 0;
    for (let game = 0; game < STEPS / length; game++) {
      let state = first;
      while (!cardRow.outcome(state)) {
        state = cardRow.step(state, state.turn === 1 ? 'left' : 'right').state;
      }
      points += state.scores[1] + state.scores[2];
    }
    return points;
  });
}

export const longRow: Row = {
  id: 'card-row-steps',
  unit: 'steps',
  contenders: [1000, 10].map((length) => ({
    name: `${length} cards`,
    measure: () => emptying(length),
  })),
};
