import { run } from '@nsi/core';
import * as platformer from '@nsi/platformer';
import { planner } from '@nsi/platformer/bots';
import { timed, type Row, type Sample } from '../row';

/** From cold. The planner thinks once a level, and the baseline for that is one tick. */
function winEveryLevel(): Sample {
  let longest = 0;
  const watched: typeof planner = (seat) => {
    const choose = planner(seat);
    return (view, legal) => {
      const start = performance.now();
      const keys = choose(view, legal);
      longest = Math.max(longest, performance.now() - start);
      return keys;
    };
  };
  const play = (): unknown => run(platformer, {}, { bots: { 1: watched } }).outcome?.result;
  const sample = timed(platformer.LEVELS.length, play);
  const tick = Math.round(1000 / platformer.TICKS_PER_SECOND);
  return { ...sample, remark: `longest move ${Math.round(longest)} ms; a tick lasts ${tick} ms` };
}

export const planning: Row = {
  id: 'platformer-planner',
  unit: 'levels',
  expected: 'win',
  contenders: [{ name: '@nsi/platformer', measure: winEveryLevel }],
};
