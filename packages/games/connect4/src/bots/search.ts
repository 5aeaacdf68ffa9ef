import { opponent, type Bot, type Player } from '@nsi/core';
import type { Action, View } from '../state';
import { Tally } from './tally';

/** Times the moves left to search, so that an earlier win is worth more. */
const WIN = 1_000_000;

/**
 * A bot that looks ahead by negamax with alpha-beta pruning, as deep as `depthFor` allows.
 * It picks at random among the moves that score within `slack` of the best.
 */
export function searching(depthFor: (columns: number) => number, slack = 0): Bot<View, Action> {
  return ({ random }) =>
    (view, legal) => {
      const tally = new Tally(view);
      const middle = (tally.size.columns - 1) / 2;
      // Central columns first: they are most often the best, which prunes the most.
      const columns = legal.toSorted((a, b) => Math.abs(a - middle) - Math.abs(b - middle));

      function scoreMove(
        column: number,
        player: Player,
        left: number,
        floor: number,
        ceiling: number,
      ): number {
        if (tally.wouldWin(column, player)) return WIN * left;
        tally.drop(column, player);
        const score = -scorePosition(opponent(player), left - 1, -ceiling, -floor);
        tally.lift(column, player);
        return score;
      }

      function scorePosition(player: Player, left: number, floor: number, ceiling: number): number {
        if (left === 0) return player === 1 ? tally.worth : -tally.worth;
        const open = columns.filter((column) => tally.hasRoom(column));
        if (open.length === 0) return 0;
        if (open.some((column) => tally.wouldWin(column, player))) return WIN * left;
        const block = open.find((column) => tally.wouldWin(column, opponent(player)));
        for (const column of block === undefined ? open : [block]) {
          floor = Math.max(floor, scoreMove(column, player, left, floor, ceiling));
          if (floor >= ceiling) break;
        }
        return floor;
      }

      const depth = depthFor(legal.length);
      let best = -Infinity;
      const scores = columns.map((column) => {
        const score = scoreMove(column, view.turn, depth, best - slack - 1, Infinity);
        best = Math.max(best, score);
        return score;
      });
      return random.choice(columns.filter((_, index) => scores[index] >= best - slack));
    };
}
