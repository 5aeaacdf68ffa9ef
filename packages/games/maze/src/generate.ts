import { GameError, missingSeed, readOptions, type Text } from '@nsi/core';
import { isInside, type Cell, type Size } from '@nsi/grid';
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

const BUILDERS: Record<Algorithm, (site: Site, random: Random, start?: number) => Generator<Move>> =
  {
    backtracker,
    prim,
    kruskal,
    wilson,
    eller,
    sidewinder,
    'binary-tree': binaryTree,
    division,
  };

const GROWN_FROM_A_CELL: readonly Algorithm[] = ['backtracker', 'prim', 'wilson'];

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
  const { seed, algorithm, start, ...size } = readOptions<Options, 'seed' | 'start'>(
    options,
    given,
  );
  if (seed === undefined) throw missingSeed();
  const site = new Site(size, algorithm === 'division' ? 'none' : 'all');
  if (start) requireStart(start, size, algorithm);
  const first = start && site.at(start.row, start.column);
  return { site, moves: BUILDERS[algorithm](site, new Random(seed), first) };
}

function requireStart(start: Cell, size: Size, algorithm: Algorithm): void {
  const refusal = (text: Text): GameError =>
    new GameError('bad-options', text, { option: 'start' });
  if (!GROWN_FROM_A_CELL.includes(algorithm)) {
    throw refusal({
      fr: `Option start : ${algorithm} ne part pas d'une case, au contraire de ${GROWN_FROM_A_CELL.join(', ')}.`,
      en: `Option start: ${algorithm} does not grow from a cell, as ${GROWN_FROM_A_CELL.join(', ')} do.`,
    });
  }
  if (isInside(size, start)) return;
  const [cell, sides] = [`(${start.row}, ${start.column})`, `${size.rows} × ${size.columns}`];
  throw refusal({
    fr: `Option start : la case ${cell}, comptée depuis 0, est hors d'un labyrinthe de ${sides}.`,
    en: `Option start: cell ${cell}, counted from 0, is outside a maze of ${sides}.`,
  });
}

function* unpack(site: Site, moves: Generator<Move>): Generator<Step, Maze> {
  for (const move of moves) yield site.toStep(move);
  return site.toMaze();
}
