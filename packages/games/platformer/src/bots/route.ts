import { overlap } from '../box';
import { moveDanger, type Danger } from '../robot';
import type { Bomb, View } from '../state';
import { mapPlaces, type Gesture, type Place, type Tick } from './places';

/** The bombs at each moment to come. They end by repeating, so the last leads back to an earlier one. */
type Forecast = readonly { readonly bombs: readonly Bomb[]; readonly next: number }[];

interface Visit {
  readonly place: Place;
  readonly moment: number;
  /** The ticks that led here. */
  readonly ticks: readonly Tick[];
  tried: number;
}

/** A safe way to the princess, or null: a depth-first search over places and moments. */
export function findRoute(view: View, gestures: readonly Gesture[]): Tick[] | null {
  const places = mapPlaces(view, gestures);
  const forecast = foresee(view);
  const seen = new Uint8Array(places.length * forecast.length);
  const path: Visit[] = [{ place: places[0], moment: 0, ticks: [], tried: 0 }];

  for (let visit = path.at(-1); visit; visit = path.at(-1)) {
    if (visit.place.distance === 0) return path.flatMap(({ ticks }) => ticks);
    const way = visit.place.ways.at(visit.tried++);
    if (!way) {
      path.pop();
      continue;
    }
    const moment = arrival(way.ticks, visit.moment, forecast);
    if (moment === null || seen[moment * places.length + way.to.index]) continue;
    seen[moment * places.length + way.to.index] = 1;
    path.push({ place: way.to, moment, ticks: way.ticks, tried: 0 });
  }
  return null;
}

/** The moment at which these ticks end, or null if a bomb is met. */
function arrival(ticks: readonly Tick[], start: number, forecast: Forecast): number | null {
  let moment = start;
  for (const { hero } of ticks) {
    moment = forecast[moment].next;
    if (forecast[moment].bombs.some((bomb) => overlap(hero, bomb))) return null;
  }
  return moment;
}

function foresee(view: View): Forecast {
  const moments = new Map<string, number>();
  const forecast: { bombs: readonly Bomb[]; next: number }[] = [];
  for (let danger: Danger = view; ; danger = moveDanger(view.map, danger)) {
    const key = [danger.robot?.ticksToThrow, ...danger.bombs.flatMap(({ x, y }) => [x, y])].join();
    const earlier = moments.get(key);
    if (earlier !== undefined) {
      forecast[forecast.length - 1].next = earlier;
      return forecast;
    }
    moments.set(key, forecast.length);
    forecast.push({ bombs: danger.bombs, next: forecast.length + 1 });
  }
}
