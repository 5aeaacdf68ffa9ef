import { moveBomb, thrownBomb } from './bomb';
import type { Box } from './box';
import { STAGE, type Tiles } from './stage';
import type { Bomb, Event, Robot, State } from './state';

export const WIND_UP_TICKS = 15;

/** The part of a game that goes its way whatever the hero does. */
export type Danger = Pick<State, 'robot' | 'bombs'>;

/** How hard the robot makes the game. */
export type Pace = Pick<State, 'restTicks' | 'bombSpeed'>;

/** It faces the middle of the stage, and starts by winding up. */
export function startingRobot(cell: Box, { restTicks, bombSpeed }: Pace): Robot {
  const facing = cell.x < STAGE.width / 2 ? 'right' : 'left';
  return { ...cell, facing, restTicks, bombSpeed, ticksToThrow: WIND_UP_TICKS };
}

/** The robot and its bombs one tick later. */
export function moveDanger(map: Tiles, danger: Danger): Danger & { events: Event[] } {
  const events: Event[] = [];
  const bombs: Bomb[] = [];
  for (const before of danger.bombs) {
    const bomb = moveBomb(map, before, danger.robot?.bombSpeed);
    if (bomb) bombs.push(bomb);
    if (!bomb) events.push({ type: 'bomb-vanished' });
    else if (bomb.facing !== before.facing) events.push({ type: 'bomb-landed' });
  }

  const { robot } = danger;
  if (!robot) return { robot, bombs, events };
  if (robot.ticksToThrow > 1) {
    return { robot: { ...robot, ticksToThrow: robot.ticksToThrow - 1 }, bombs, events };
  }
  return {
    robot: { ...robot, ticksToThrow: robot.restTicks + WIND_UP_TICKS },
    bombs: [...bombs, thrownBomb(robot)],
    events: [...events, { type: 'bomb-thrown' }],
  };
}
