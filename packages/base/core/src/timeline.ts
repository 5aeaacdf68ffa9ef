import type { Engine, Step } from './engine';
import { isGameError } from './error';
import { freeze } from './handout';
import { isSameData } from './json';

/** A state is kept once in this many actions, so that any other is a few steps from one. */
const STRIDE = 64;

/** The actions of a game, with a quick way to the state after any number of them. */
export interface Timeline {
  actionsTo(position: number): unknown[];
  /** Writes the action that leads from `position` to `state`, in place of all that followed. */
  record(position: number, action: unknown, state: unknown): void;
  stateAt(position: number): unknown;
}

/** Its lists live in a closure, out of reach of a match's user and of Vue's proxies. */
export function timelineFrom(engine: Engine, first: unknown): Timeline {
  const actions: unknown[] = [];
  const kept = [first];
  return {
    actionsTo: (position) => actions.slice(0, position),
    record(position, action, state) {
      if (position < actions.length) {
        actions.length = position;
        kept.length = Math.floor(position / STRIDE) + 1;
      }
      if (actions.push(freeze(action)) % STRIDE === 0) kept.push(state);
    },
    stateAt(position) {
      const index = Math.floor(position / STRIDE);
      return actions
        .slice(index * STRIDE, position)
        .reduce((state, action) => stepByValue(engine, state, action).state, kept[index]);
    },
  };
}

/** Plays a copy of an action, even in an engine that knows its actions by identity. */
export function stepByValue(
  engine: Engine,
  state: unknown,
  action: unknown,
): Step<unknown, unknown> {
  try {
    return engine.step(state, action);
  } catch (error) {
    if (!isGameError(error) || typeof action !== 'object') throw error;
    const listed = engine.legalActions(state).find((each) => isSameData(each, action));
    if (listed === undefined) throw error;
    return engine.step(state, listed);
  }
}
