import { seatBots } from '@nsi/core';
import type { Picture } from '@nsi/core/picture';
import type { Game } from './game';

const SEED = 7;
/** How far a trial game goes: enough moves to fill a board, or ticks to get under way. */
const STEPS = { turns: 40, realTime: 600 };

/** A picture that stands for a game: well into a random one, which is always the same. */
export function coverOf({ engine, picture }: Game): Picture {
  const nextAction = seatBots(engine, {}, SEED);
  let state = engine.init('seed' in engine.options ? { seed: SEED } : {});
  const states = [state];
  const most = engine.TICKS_PER_SECOND ? STEPS.realTime : STEPS.turns;
  while (states.length < most && !engine.outcome(state)) {
    state = engine.step(state, nextAction(state)).state;
    states.push(state);
  }
  return picture(engine.view(states[Math.floor(states.length * 0.45)], null));
}
