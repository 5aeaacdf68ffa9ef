// Monte-Carlo tree search with upper confidence bounds: Kocsis and Szepesvári (2006). Each game
// starts from a newly imagined state, and a node is what its mover sees, so that nobody in the
// search plays on knowledge that they would not have.
import type { RandomSource } from '@nsi/rng';
import type { Bot } from './bot';
import type { ActionOf, Engine, Outcome, ViewOf } from './engine';
import { isGameError } from './error';
import { option } from './option';
import { readOptions, type OptionTable } from './option-table';
import { requireSearchable } from './searchable';

interface Node {
  readonly chooser: number;
  readonly legal: readonly unknown[];
  /** The actions tried so far, by their place in `legal`. */
  readonly branches: Map<number, Branch>;
  visits: number;
}

interface Branch {
  readonly action: unknown;
  readonly chooser: number;
  /** Where the action has led, by what the next mover saw. */
  readonly next: Map<string, Node>;
  /** The state after the action, where there is only one. */
  state?: unknown;
  visits: number;
  /** The chooser's: up to 1 for each game. */
  points: number;
}

const SETTINGS: OptionTable<{ iterations?: number; maxSteps?: number }> = {
  iterations: option.integer(
    { fr: 'Parties simulées par coup', en: 'Games simulated for each move' },
    { min: 1, max: 1_000_000, default: 1000 },
  ),
  maxSteps: option.integer(
    { fr: "Coups d'une partie simulée", en: 'Steps of a simulated game' },
    { min: 1, max: 1_000_000, default: 1000 },
  ),
};

/** What winning sooner or losing later is worth: the only guide where random play always loses. */
const HASTE = 0.1;

/**
 * A bot that plays `iterations` random games for each move, more of them after the moves that do
 * well. It plays a turn-based game for any number of seats, whose view is its state or whose
 * engine has `imagine`. A random game that outlasts `maxSteps` counts as a draw.
 */
export function mcts<E extends Engine>(
  engine: E,
  settings: { iterations?: number; maxSteps?: number } = {},
): Bot<ViewOf<E>, ActionOf<E>, number> {
  const { iterations, maxSteps } = readOptions(SETTINGS, settings);

  return ({ player, random }) => {
    /** Goes down by the most promising moves, tries a new one, and plays on from it at random. */
    function explore(root: Node, from: unknown): void {
      const path: Branch[] = [];
      let [node, state] = [root, from];
      for (;;) {
        const branch = pick(node, random);
        path.push(branch);
        state = branch.state ?? stepIfPossible(engine, state, branch.action);
        if (state === undefined) {
          credit(path, null, 0, 0);
          return;
        }
        if (!engine.imagine) branch.state = state;
        if (branch.visits === 0 || engine.outcome(state)) break;
        node = nodeAfter(branch, state);
      }
      let steps = 0;
      for (; steps < maxSteps; steps++) {
        const legal = engine.legalActions(state);
        if (legal.length === 0) break;
        state = engine.step(state, random.choice(legal)).state;
      }
      const share = 1 / Math.max(2, engine.players?.(state) ?? 2);
      credit(path, engine.outcome(state), steps, share);
    }

    function nodeAfter({ next }: Branch, state: unknown): Node {
      const chooser = engine.toPlay(state).at(0) ?? player;
      const seen = engine.imagine ? JSON.stringify([chooser, engine.view(state, chooser)]) : '';
      const node = next.get(seen) ?? nodeOf(chooser, engine.legalActions(state));
      next.set(seen, node);
      return node;
    }

    return (view, legal) => {
      requireSearchable('mcts', engine, view, legal[0]);
      if (legal.length === 1) return legal[0];
      const root = nodeOf(player, legal);
      for (let count = 0; count < iterations; count++) {
        explore(root, engine.imagine ? engine.imagine(view, random) : view);
      }
      return best(root, ({ visits, points }) => visits + points).action;
    };
  };
}

function nodeOf(chooser: number, legal: readonly unknown[]): Node {
  return { chooser, legal, branches: new Map(), visits: 0 };
}

/** An action not yet tried, or else the most promising. */
function pick(node: Node, random: RandomSource): Branch {
  const { chooser, legal, branches } = node;
  // A count of bits, where `Math.log` would let two runtimes round differently.
  const logarithm = 32 - Math.clz32(node.visits++);
  if (branches.size === legal.length) {
    return best(node, ({ points, visits }) => points / visits + Math.sqrt(logarithm / visits));
  }
  let index = random.randrange(legal.length);
  while (branches.has(index)) index = (index + 1) % legal.length;
  const branch = { action: legal[index], chooser, next: new Map(), visits: 0, points: 0 };
  branches.set(index, branch);
  return branch;
}

/** A view may leave out what a move rests on, so that an imagined state refuses it. */
function stepIfPossible(engine: Engine, state: unknown, action: unknown): unknown {
  try {
    return engine.step(state, action).state;
  } catch (error) {
    if (engine.imagine && isGameError(error) && error.code === 'bad-action') return undefined;
    throw error;
  }
}

/** Scores a game that went on for `steps` after the path. A draw is worth `share`. */
function credit(
  path: Branch[],
  outcome: Outcome<number> | null,
  steps: number,
  share: number,
): void {
  path.forEach((branch, depth) => {
    const delay = HASTE * (1 - 1 / (path.length - depth + steps));
    branch.visits++;
    if (!outcome || outcome.result === 'draw') branch.points += share;
    else branch.points += outcome.winner === branch.chooser ? 1 - delay : delay;
  });
}

function best({ branches }: Node, rate: (branch: Branch) => number): Branch {
  return [...branches.values()].reduce((leader, each) =>
    rate(each) > rate(leader) ? each : leader,
  );
}
