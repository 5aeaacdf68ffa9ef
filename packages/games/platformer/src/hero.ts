import type { Box } from './box';
import {
  CELL,
  columnOf,
  dropOf,
  isBlocked,
  isOnFloor,
  LADDER,
  rowOf,
  standIn,
  tileAt,
  type Tiles,
} from './stage';
import type { Action, Hero } from './state';

const WIDTH = 120;
const HEIGHT = 180;
const WALK = 30;
const CLIMB = 20;
const FALL = 20;
const JUMP = 55;
const GRAVITY = 6;

export function startingHero(map: Tiles, cell: Box): Hero {
  const box = standIn(cell, WIDTH, HEIGHT);
  return {
    ...box,
    activity: isOnFloor(map, box) ? 'standing' : 'falling',
    facing: 'right',
    rise: 0,
  };
}

/** A spread would say the same, several times more slowly, and the planner tries every jump. */
function changed(hero: Hero, changes: Partial<Hero>): Hero {
  return {
    x: changes.x ?? hero.x,
    y: changes.y ?? hero.y,
    width: hero.width,
    height: hero.height,
    activity: changes.activity ?? hero.activity,
    facing: changes.facing ?? hero.facing,
    rise: changes.rise ?? hero.rise,
  };
}

export function isAirborne({ activity }: Hero): boolean {
  return activity === 'jumping' || activity === 'falling';
}

/** The hero one tick later. At a ladder, `up` comes before every other key. */
export function moveHero(map: Tiles, hero: Hero, keys: Action): Hero {
  const ladder = keys.includes('up') ? ladderAt(map, hero) : undefined;
  if (ladder !== undefined) return climb(map, hero, ladder);

  const moved = walk(map, hero, keys);
  if (hero.activity === 'jumping') return fly(map, moved, hero.rise);
  if (hero.activity === 'climbing' && moved.x === hero.x) return moved;
  const canJump = hero.activity === 'standing' || hero.activity === 'walking';
  if (canJump && keys.includes('jump')) return fly(map, moved, JUMP);

  const drop = dropOf(map, moved, FALL);
  if (drop === FALL) return changed(moved, { y: moved.y + drop, activity: 'falling' });
  return changed(moved, {
    y: moved.y + drop,
    activity: moved.x === hero.x ? 'standing' : 'walking',
  });
}

/** Left and right together cancel out. */
function walk(map: Tiles, hero: Hero, keys: Action): Hero {
  if (keys.includes('left') === keys.includes('right')) return hero;
  const facing = keys.includes('left') ? 'left' : 'right';
  const dx = facing === 'left' ? -WALK : WALK;
  return changed(hero, { x: isBlocked(map, hero, dx, 0) ? hero.x : hero.x + dx, facing });
}

/** The column of a ladder that his feet touch, the nearer if there are two. */
function ladderAt(map: Tiles, { x, y, width, height }: Box): number | undefined {
  const columns = [x + width / 2, x, x + width - 1].map(columnOf);
  return columns.find((column) => tileAt(map, rowOf(y + height - 1), column) === LADDER);
}

function climb(map: Tiles, hero: Hero, column: number): Hero {
  const feet = hero.y + hero.height;
  // He stops at each new cell, so as never to miss a floor.
  const y = Math.max(feet - CLIMB, rowOf(feet - 1) * CELL.height) - hero.height;
  const moved = changed(hero, { x: column * CELL.width, y, rise: 0 });
  return changed(moved, { activity: isOnFloor(map, moved) ? 'standing' : 'climbing' });
}

function fly(map: Tiles, hero: Hero, rise: number): Hero {
  if (rise > 0 && isBlocked(map, hero, 0, -rise)) {
    return changed(hero, { y: rowOf(hero.y) * CELL.height, activity: 'jumping', rise: 0 });
  }
  const y = rise > 0 ? hero.y - rise : hero.y + dropOf(map, hero, Math.abs(rise));
  if (rise <= 0 && isOnFloor(map, changed(hero, { y })))
    return changed(hero, { y, activity: 'standing', rise: 0 });
  return changed(hero, { y, activity: 'jumping', rise: rise - GRAVITY });
}

/** The hero's height after each tick of a jump on flat ground, down to 0 again. */
export function jumpHeights(): number[] {
  const heights: number[] = [];
  for (let rise = JUMP, height = JUMP; height > 0; height += rise) {
    heights.push(height);
    rise -= GRAVITY;
  }
  return [...heights, 0];
}
