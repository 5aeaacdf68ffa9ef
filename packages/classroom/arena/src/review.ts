// Connect Four games, gone over by the solver.
import * as connect4 from '@nsi/connect4';
import { Solver } from '@nsi/connect4/solver';
import { isGameError, type Engine } from '@nsi/core';
import { statesOf } from './openings';
import { breathe, type Progress } from './progress';
import { isGame } from './python/dialects';
import type { PlayedGame } from './result';

/** What the solver says of one game. */
export interface Review {
  /** For each move, whether none was better. Null for a drawn opening, or a position too hard. */
  readonly isBest: readonly (boolean | null)[];
  /** The move after which the loser was lost for good, and the columns that held. */
  readonly losing?: { readonly move: number; readonly better: readonly number[] };
}

/** Work is counted in positions searched, not in seconds, so that every machine says the same. */
const NODES_IN_ALL = 200_000_000;
const NODES_FOR_A_POSITION = 10_000_000;

/** Null where there is no solver: for another game, or another board. */
export async function reviewGames(
  engine: Engine,
  games: readonly PlayedGame[],
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (progress: Progress) => void },
): Promise<Review[] | null> {
  if (!isGame(engine, connect4) || games.length === 0) return null;
  const { board, connect } = connect4.init(games[0].save.options);
  if (board.length !== 6 || board[0].length !== 7 || connect !== 4) return null;

  const solver = new Solver({ maxNodes: NODES_FOR_A_POSITION, tableMegabytes: 64 });
  // With no nodes, it still knows the opening book and the ends of games.
  const idle = new Solver({ maxNodes: 0, tableMegabytes: 1 });
  const reviews: Review[] = [];
  for (const [done, game] of games.entries()) {
    onProgress?.({ phase: 'reviewing', done, total: games.length, secondsLeft: null });
    await breathe();
    signal?.throwIfAborted();
    // What easy games leave is there for the hard ones.
    const limit = Math.max((NODES_IN_ALL * (done + 1)) / games.length, solver.nodes);
    reviews.push(reviewGame(game, () => (solver.nodes < limit ? solver : idle)));
  }
  return reviews;
}

function unlessTooHard<T>(search: () => T): T | null {
  try {
    return search();
  } catch (error) {
    if (isGameError(error) && error.code === 'out-of-nodes') return null;
    throw error;
  }
}

function reviewGame({ save, opening }: PlayedGame, solver: () => Solver): Review {
  const states = statesOf(connect4, save) as connect4.State[];
  const scores: (number | null)[] = states.map(() => null);
  let losing: Review['losing'];
  let isDecided = states[states.length - 1].winner !== null;
  // From the end: what the solver learns of each position shortens the search of the one before.
  for (let move = states.length - 1; move >= opening; move--) {
    const score = (scores[move] = unlessTooHard(() => solver().solve(states[move])));
    const isLosersTurn = (states.length - move) % 2 === 1;
    if (!isDecided || !isLosersTurn || (score !== null && score < 0)) continue;
    isDecided = false;
    if (score === null) continue;
    losing = { move, better: unlessTooHard(() => solver().bestMoves(states[move])) ?? [] };
  }
  const isBest = save.actions.map((_, move) => {
    const [before, after] = [scores[move], scores[move + 1]];
    return before === null || after === null ? null : before + after === 0;
  });
  return { isBest, losing };
}
