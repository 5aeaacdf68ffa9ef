import { Match, type Player, type Save } from '@nsi/core';
import * as connect4 from '../index';
import type { Action, State } from '../state';
import { positionOf } from './position';
import { negate } from './score';
import { Solver } from './solver';

/** One move of a game, judged. Both scores are for the player who made it. */
export interface ReviewedMove {
  readonly player: Player;
  readonly column: Action;
  readonly before: number;
  readonly after: number;
  /** Whether it turned a win into a draw or a loss, or a draw into a loss. */
  readonly changedResult: boolean;
  /** The columns that would have kept the score. */
  readonly bestMoves: readonly Action[];
}

/** Judges every move of a save, given as an object or as JSON text. The game need not be over. */
export function review(save: Save | string, solver: Solver = new Solver()): ReviewedMove[] {
  const { options, actions } = Match.load(connect4, save);
  const states = [connect4.init(options)];
  positionOf(states[0]); // another board is refused even if no move was played on it
  for (const [index, column] of actions.entries()) {
    states.push(connect4.step(states[index], column).state);
  }
  // From the end: what the solver learns of each position shortens the search of the one before.
  return actions
    .map((column, index) => ({ column, from: states[index], to: states[index + 1] }))
    .reverse()
    .map((move) => judge(move, solver))
    .reverse();
}

function judge(
  { column, from, to }: { column: Action; from: State; to: State },
  solver: Solver,
): ReviewedMove {
  const after = negate(solver.solve(to));
  const before = solver.solve(from);
  const changedResult = Math.sign(after) !== Math.sign(before);
  return {
    player: from.turn,
    column,
    before,
    after,
    changedResult,
    bestMoves: solver.bestMoves(from),
  };
}
