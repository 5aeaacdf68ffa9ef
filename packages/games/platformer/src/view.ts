import type { Player } from '@nsi/core';
import { WIND_UP_TICKS } from './robot';
import { outcome } from './rules';
import { requireState, type Hero, type Robot, type State, type View } from './state';

/** The same for everyone. */
export const view: (state: State, player?: Player | null) => View = (state) => {
  requireState(state);
  const { levels, level, lives, hero, robot, bombs } = state;
  const { map, princess } = levels[level];
  return {
    level,
    levelCount: levels.length,
    lives,
    map,
    hero: { ...hero, frame: heroFrame(hero) },
    robot: robot && animateRobot(robot),
    bombs,
    princess,
    outcome: outcome(state),
  };
};

/** Five costumes to walk and two to climb. They follow his place, so they stop when he does. */
function heroFrame({ activity, facing, x, y }: Hero): number {
  if (activity === 'climbing') return Math.floor(Math.abs(y) / 80) % 2;
  if (activity !== 'walking') return 0;
  const stride = Math.floor(x / 90) % 5;
  return facing === 'right' ? stride : 4 - stride;
}

/** Five costumes to wind up, a tenth of a second each. */
function animateRobot(robot: Robot): View['robot'] {
  const wound = WIND_UP_TICKS - robot.ticksToThrow;
  if (wound < 0) return { ...robot, activity: 'resting', frame: 0 };
  return { ...robot, activity: 'winding-up', frame: Math.floor(wound / 3) };
}
