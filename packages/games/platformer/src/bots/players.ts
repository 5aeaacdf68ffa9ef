import { randomBot, type Bot } from '@nsi/core';
import type { Action, View } from '../state';
import { JUMPS, STEPS, type Gesture, type Tick } from './places';
import { findRoute } from './route';

/** Any keys. */
export const random: Bot<View, Action> = randomBot;

/** Finds a way to the princess that no bomb crosses, and follows it. */
export const planner: Bot<View, Action> = planning([...STEPS, ...JUMPS]);

/** The same without the jump key: it shows whether a level can be won without jumping. */
export const grounded: Bot<View, Action> = planning(STEPS);

function planning(gestures: readonly Gesture[]): Bot<View, Action> {
  return () => {
    let attempt = '';
    let route: Tick[] = [];
    return (view) => {
      const now = `${view.level}:${view.lives}`;
      if (now !== attempt) {
        attempt = now;
        // With no safe way it braves the bombs, and with no way at all it stands still.
        const noBombs = { ...view, robot: null, bombs: [] };
        route = findRoute(view, gestures) ?? findRoute(noBombs, gestures) ?? [];
      }
      return route.shift()?.keys ?? [];
    };
  };
}
