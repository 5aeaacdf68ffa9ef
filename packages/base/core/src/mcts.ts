// Monte-Carlo tree search with upper confidence bounds: Kocsis and Szepesvári (2006).
import type { RandomSource } from '@nsi/rng';
import type { Bot } from './bot';
import type { ActionOf, Engine, Outcome, StateOf } from './engine';
import { option } from './option';
import { readOptions, type OptionTable } from './option-table';
import { requireSearchable } from './searchable';

interface Node {
  readonly state: unknown;
  /** The action that led here, and who chose it. */
  readonly action: unknown;
  readonly chooser: number;
  readonly untried: unknown[];
  readonly children: Node[];
  visits: number;
  /** The chooser's: 1 for each win, and a half for each draw. */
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

/**
 * A bot that plays `iterations` random games for each move, more of them after the moves that do
 * well. It suits the games that `minimax` does, and needs no evaluation. A random game that
 * outlasts `maxSteps` counts as a draw.
 */
export function mcts<E extends Engine>(
  engine: E,
  settings: { iterations?: number; maxSteps?: number } = {},
): Bot<StateOf<E>, ActionOf<E>, number> {
  const { iterations, maxSteps } = readOptions(SETTINGS, settings);

  return ({ player, random }) => {
    function nodeAt(state: unknown, action: unknown, chooser: number): Node {
      const untried = [...engine.legalActions(state)];
      return { state, action, chooser, untried, children: [], visits: 0, points: 0 };
    }

    /** Goes down by the most promising moves, adds one node, and plays on from it at random. */
    function explore(root: Node): void {
      const path = [root];
      let node = root;
      while (node.untried.length === 0 && node.children.length > 0) {
        path.push((node = mostPromising(node)));
      }
      if (node.untried.length > 0) {
        const [action] = node.untried.splice(random.randrange(node.untried.length), 1);
        const chooser = engine.toPlay(node.state).at(0) ?? player;
        const child = nodeAt(engine.step(node.state, action).state, action, chooser);
        node.children.push(child);
        path.push((node = child));
      }
      const outcome = playOut(engine, node.state, random, maxSteps);
      for (const each of path) {
        each.visits++;
        each.points += pointsFor(each.chooser, outcome);
      }
    }

    return (state, legal) => {
      requireSearchable('mcts', engine, state, legal[0]);
      if (legal.length === 1) return legal[0];
      const root = nodeAt(state, null, player);
      for (let count = 0; count < iterations; count++) explore(root);
      return best(root.children, ({ visits, points }) => visits + points).action;
    };
  };
}

function playOut(
  engine: Engine,
  from: unknown,
  random: RandomSource,
  maxSteps: number,
): Outcome<number> | null {
  let state = from;
  for (let steps = 0; steps < maxSteps; steps++) {
    const legal = engine.legalActions(state);
    if (legal.length === 0) break;
    state = engine.step(state, random.choice(legal)).state;
  }
  return engine.outcome(state);
}

function pointsFor(player: number, outcome: Outcome<number> | null): number {
  if (!outcome || outcome.result === 'draw') return 0.5;
  return outcome.winner === player ? 1 : 0;
}

function mostPromising(parent: Node): Node {
  // A count of bits, where `Math.log` would let two runtimes round differently.
  const logarithm = 32 - Math.clz32(parent.visits);
  return best(
    parent.children,
    ({ points, visits }) => points / visits + Math.sqrt(logarithm / visits),
  );
}

function best(nodes: readonly Node[], rate: (node: Node) => number): Node {
  return nodes.reduce((leader, node) => (rate(node) > rate(leader) ? node : leader));
}
