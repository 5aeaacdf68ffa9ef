import type { Bot } from './bot';
import type { ActionOf, Engine, PlayerOf, StateOf } from './engine';
import { mismatch } from './error';
import { isIntegerIn } from './json';
import { requireSearchable } from './searchable';

const WIN = 1e12;
const MAX_DEPTH = 1000;

/**
 * A bot that looks `depth` moves ahead, with alpha-beta pruning, in a turn-based game whose view
 * is its state. `evaluate` scores an unfinished position for `player`, within ±1e9.
 * The bot wins as early and loses as late as it can, and picks at random among equal moves.
 */
export function minimax<E extends Engine>(
  engine: E,
  settings: { depth: number; evaluate?: (state: StateOf<E>, player: PlayerOf<E>) => number },
): Bot<StateOf<E>, ActionOf<E>, PlayerOf<E>> {
  const { depth, evaluate = () => 0 } = settings;
  if (!isIntegerIn(depth, 1, MAX_DEPTH)) {
    const expected = {
      fr: `un entier de 1 à ${MAX_DEPTH}`,
      en: `an integer from 1 to ${MAX_DEPTH}`,
    };
    throw mismatch('bad-options', { fr: 'Option depth', en: 'Option depth' }, expected, depth);
  }

  return ({ player, random }) => {
    /** Exact between `floor` and `ceiling`; outside them, the bound that it passed. */
    function score(state: unknown, left: number, floor: number, ceiling: number): number {
      const outcome = engine.outcome(state);
      if (outcome?.result === 'draw') return 0;
      if (outcome) return outcome.winner === player ? WIN + left : -WIN - left;
      if (left === 0) return evaluate(state as StateOf<E>, player);

      const isMine = engine.toPlay(state).includes(player);
      for (const action of engine.legalActions(state)) {
        const value = score(engine.step(state, action).state, left - 1, floor, ceiling);
        if (isMine) floor = Math.max(floor, value);
        else ceiling = Math.min(ceiling, value);
        if (floor >= ceiling) break;
      }
      return isMine ? floor : ceiling;
    }

    return (state, legal) => {
      requireSearchable('minimax', engine, state, legal[0]);
      const actions = [...legal];
      random.shuffle(actions);
      let best = { action: actions[0], value: -Infinity };
      for (const action of actions) {
        const value = score(engine.step(state, action).state, depth - 1, best.value, Infinity);
        if (value > best.value) best = { action, value };
      }
      return best.action;
    };
  };
}
