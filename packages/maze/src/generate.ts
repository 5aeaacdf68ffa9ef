import { missingSeed, readOptions } from '@nsi/core';
import { Random } from '@nsi/rng';
import { backtracker } from './algorithms/backtracker';
import { binaryTree } from './algorithms/binary-tree';
import { division } from './algorithms/division';
import { eller } from './algorithms/eller';
import { kruskal } from './algorithms/kruskal';
import { prim } from './algorithms/prim';
import { sidewinder } from './algorithms/sidewinder';
import { wilson } from './algorithms/wilson';
import type { Maze } from './maze';
import { options, type Algorithm, type Options } from './options';
import { Site, type Move } from './site';
import type { Step } from './step';

const BUILDERS: Record<Algorithm, (site: Site, random: Random) => Generator<Move>> = {
  backtracker,
  prim,
  kruskal,
  wilson,
  eller,
  sidewinder,
  'binary-tree': binaryTree,
  division,
};

/** A perfect maze: there is exactly one path from any cell to any other. */
export function generate(given: Options = {}): Maze {
  const { site, moves } = begin(given);
  while (!moves.next().done);
  return site.toMaze();
}

/** The run of `generate`, one move at a time and only as far as it is read. It returns the maze. */
export function steps(given: Options = {}): Generator<Step, Maze> {
  const { site, moves } = begin(given);
  return unpack(site, moves);
}

/** The maze before the first of its `steps`: all walls, or no inner wall for `'division'`. */
export function initialMaze(given: Options = {}): Maze {
  return begin(given).site.toMaze();
}

function begin(given: Options): { site: Site; moves: Generator<Move> } {
  const { seed, algorithm, ...size } = readOptions<Options, 'seed'>(options, given);
  if (seed === undefined) throw missingSeed();
  const site = new Site(size, algorithm === 'division' ? 'none' : 'all');
  return { site, moves: BUILDERS[algorithm](site, new Random(seed)) };
}

function* unpack(site: Site, moves: Generator<Move>): Generator<Step, Maze> {
  for (const move of moves) yield site.toStep(move);
  return site.toMaze();
}
