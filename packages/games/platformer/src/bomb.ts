import { dropOf, isBlocked, isOnFloor, STAGE, standIn, type Tiles } from './stage';
import type { Bomb, Robot } from './state';

const SIZE = 100;
export const BOMB_SPEED = 30;

export function thrownBomb(robot: Robot): Bomb {
  return { ...standIn(robot, SIZE, SIZE), activity: 'rolling', facing: robot.facing };
}

/** The bomb one tick later, or null once it meets a wall or the bottom edge. */
export function moveBomb(map: Tiles, bomb: Bomb, speed = BOMB_SPEED): Bomb | null {
  if (isOnFloor(map, bomb)) {
    const dx = bomb.facing === 'left' ? -speed : speed;
    return isBlocked(map, bomb, dx, 0) ? null : { ...bomb, x: bomb.x + dx };
  }
  const fallen = { ...bomb, y: bomb.y + dropOf(map, bomb, speed) };
  if (fallen.y + fallen.height >= STAGE.height) return null;
  if (!isOnFloor(map, fallen)) return { ...fallen, activity: 'falling' };
  return { ...fallen, activity: 'rolling', facing: bomb.facing === 'left' ? 'right' : 'left' };
}
