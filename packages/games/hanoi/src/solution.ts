import { gameOver } from '@nsi/core';
import { GOAL } from './pegs';
import { requireState, type Action, type Pegs, type State } from './state';

/** The shortest way to some goal: how long it is, and how it starts. */
interface Way {
  readonly length: number;
  readonly first: Action | null;
}

/** How to gather the discs from 1 to `disc` on the peg `to`. */
function gather(pegs: Pegs, disc: number, to: number): Way {
  if (disc === 0) return { length: 0, first: null };
  const from = pegs.findIndex((peg) => peg.includes(disc));
  if (from === to) return gather(pegs, disc - 1, to);

  // The smaller discs go to the third peg; this one moves; then their whole tower follows it.
  const aside = gather(pegs, disc - 1, 3 - from - to);
  const tower = 2 ** (disc - 1) - 1;
  return { length: aside.length + 1 + tower, first: aside.first ?? { from, to } };
}

const solve = ({ pegs }: State): Way => gather(pegs, pegs.flat().length, GOAL);

/** The fewest moves that solve the puzzle from here. */
export function movesLeft(state: State): number {
  return solve(requireState(state)).length;
}

/** The first move of the shortest solution. */
export function bestMove(state: State): Action {
  const { first } = solve(requireState(state));
  if (!first) throw gameOver();
  return first;
}
