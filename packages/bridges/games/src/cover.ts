import { seatBots, type Locale } from '@nsi/core';
import type { Picture } from '@nsi/core/picture';
import type { Game } from './game';

const SEED = 7;
/** How many steps a trial game has at most, and how far into it the picture is taken. */
const TURNS = { most: 40, share: 0.45 };
const REAL_TIME = { most: 2000, share: 0.8 };

/** A picture that stands for a game: well into a random one, which is always the same. */
export function coverOf(
  { engine, picture, bots, defaultBots, demo }: Game,
  locale?: Locale,
): Picture {
  // A game's own random bot gets further than random keys do.
  const seated =
    'random' in bots ? defaultBots.map((_, index) => [index + 1, bots.random] as const) : [];
  const nextAction = seatBots(engine, Object.fromEntries(seated), SEED);
  let state = engine.init({ ...demo?.options, ...('seed' in engine.options && { seed: SEED }) });
  const states = [state];
  const { most, share } = engine.TICKS_PER_SECOND ? REAL_TIME : TURNS;
  while (states.length < most && !engine.outcome(state)) {
    state = engine.step(state, nextAction(state)).state;
    states.push(state);
  }
  return picture(engine.view(states[Math.floor(states.length * share)], null), { locale });
}
