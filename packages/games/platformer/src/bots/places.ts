import { overlap } from '../box';
import { isAirborne, moveHero } from '../hero';
import { STAGE } from '../stage';
import type { Action, Hero, View } from '../state';

/** The keys of one tick, then those held for as long as the hero is in the air. */
export type Gesture = readonly [first: Action, inAir: Action];

/** The keys of a tick, and where they leave the hero. */
export interface Tick {
  readonly keys: Action;
  readonly hero: Hero;
}

/** Somewhere the hero can stay, on a floor or a ladder. */
export interface Place {
  readonly index: number;
  /** The most promising first. */
  ways: Way[];
  /** How far the princess would be if there were no bombs. */
  distance: number;
}

export interface Way {
  readonly ticks: readonly Tick[];
  readonly to: Place;
}

export const STEPS: readonly Gesture[] = [
  [['up'], []],
  [['left'], []],
  [['right'], []],
  [[], []],
  [['left'], ['left']],
  [['right'], ['right']],
];

export const JUMPS: readonly Gesture[] = [
  [['left', 'jump'], ['left']],
  [['right', 'jump'], ['right']],
  [['jump'], []],
  [
    ['left', 'jump'],
    ['left', 'up'],
  ],
  [
    ['right', 'jump'],
    ['right', 'up'],
  ],
  [['jump'], ['up']],
];

/** Every place that these gestures reach, bombs aside. The hero's own comes first. */
export function mapPlaces(view: View, gestures: readonly Gesture[]): Place[] {
  const found = new Map<number, { place: Place; hero: Hero }>();
  function placeOf(hero: Hero): Place {
    const key = 2 * (hero.y * STAGE.width + hero.x) + Number(hero.activity === 'climbing');
    const known = found.get(key);
    if (known) return known.place;
    const distance = overlap(hero, view.princess) ? 0 : Infinity;
    const place = { index: found.size, ways: [], distance };
    found.set(key, { place, hero });
    return place;
  }

  placeOf(view.hero);
  // The loop also visits the places that it adds.
  for (const { place, hero } of found.values()) {
    if (place.distance === 0) continue;
    for (const gesture of gestures) {
      const ticks = perform(view, hero, gesture);
      if (!ticks) continue;
      const to = placeOf(ticks[ticks.length - 1].hero);
      const isKnown = place.ways.some((way) => way.to === to && way.ticks.length === ticks.length);
      if (!isKnown) place.ways.push({ ticks, to });
    }
  }
  const places = Array.from(found.values(), ({ place }) => place);
  rankWays(places);
  return places;
}

/** Null if the gesture takes the hero off the stage. */
function perform({ map, princess }: View, start: Hero, [first, inAir]: Gesture): Tick[] | null {
  let hero = moveHero(map, start, first);
  const ticks = [{ keys: first, hero }];
  while (isAirborne(hero) && !overlap(hero, princess)) {
    if (hero.y >= STAGE.height) return null;
    hero = moveHero(map, hero, inAir);
    ticks.push({ keys: inAir, hero });
  }
  return ticks;
}

/** Bellman and Ford's method: shortens the distances until none changes. */
function rankWays(places: readonly Place[]): void {
  // Leaving the ground costs half a tick more, or the bot would hop wherever walking is as fast.
  const cost = ({ ticks, to }: Way): number =>
    2 * ticks.length + (ticks.length > 1 ? 1 : 0) + to.distance;
  const farthestFirst = [...places].reverse();
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const place of farthestFirst) {
      for (const way of place.ways) {
        if (cost(way) >= place.distance) continue;
        place.distance = cost(way);
        hasChanged = true;
      }
    }
  }
  for (const place of places) {
    place.ways = place.ways.filter((way) => cost(way) < Infinity).sort((a, b) => cost(a) - cost(b));
  }
}
