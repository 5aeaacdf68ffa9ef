import { GameError, opponent, readOptions } from '@nsi/core';
import { legalActions, step } from '../rules';
import type { Action, State } from '../state';
import { lookUp } from './book';
import { BOOK } from './book-data';
import { options, type SolverOptions } from './options';
import { badPosition, COLUMNS, positionOf } from './position';
import { CELLS, negate, winAfter } from './score';
import { cellsOf, createSearch, OutOfNodes, type Search } from './search';

const EARLY_WIN = 10;

/**
 * Perfect play on the 7 × 6 board. A score is for the side to move: 0 a draw, `(43 - n) >> 1` a win
 * played with n discs already down, the negative a loss. Keep one solver: it learns as it goes.
 */
export class Solver {
  private readonly settings: Required<SolverOptions>;
  private readonly search: Search;

  constructor(given: SolverOptions = {}) {
    this.settings = readOptions<SolverOptions>(options, given);
    this.search = createSearch(this.settings.tableMegabytes);
  }

  /** How many positions this solver has searched so far. */
  get nodes(): number {
    return Number(this.search.nodes.value);
  }

  /** The exact score. Once the game is over it is 0, or the loss that the side to move has met. */
  solve(state: State): number {
    this.begin(state);
    return this.score(state);
  }

  /** The mover's score after each column; null where it is full, and everywhere after the end. */
  analyse(state: State): (number | null)[] {
    this.begin(state);
    const scores = new Array<number | null>(COLUMNS).fill(null);
    for (const column of legalActions(state)) {
      scores[column] = negate(this.score(step(state, column).state));
    }
    return scores;
  }

  /** The columns that keep the score, from left to right. Quicker than `analyse`. */
  bestMoves(state: State): Action[] {
    this.begin(state);
    const left = negate(this.score(state));
    return legalActions(state).filter(
      (column) => this.score(step(state, column).state, left, left + 1) === left,
    );
  }

  /** Checks the state of a public call, and gives that call its budget. */
  private begin(state: State): void {
    const { mover, filled } = positionOf(state);
    const own = cellsOf(mover);
    const hasLost = this.search.hasFour(cellsOf(filled) ^ own);
    const winner = hasLost ? opponent(state.turn) : null;
    if (this.search.hasFour(own) || state.winner !== winner) throw badPosition(state);
    this.search.allowNodes(BigInt(this.settings.maxNodes));
  }

  /** Exact between the floor and the ceiling; beyond them, only on the right side of them. */
  private score(state: State, floor = -Infinity, ceiling = Infinity): number {
    const position = positionOf(state);
    const { discs } = position;
    if (state.winner) return -winAfter(discs - 1);
    if (discs === CELLS) return 0;
    const known = this.settings.book ? lookUp(BOOK, position) : undefined;
    if (known !== undefined) return known;

    const [mover, filled] = [cellsOf(position.mover), cellsOf(position.filled)];
    let atLeast = Math.max(floor, negate(winAfter(discs + 1)));
    let atMost = Math.min(ceiling, winAfter(discs));
    try {
      while (atLeast < atMost) {
        const bar = nextBar(atLeast, atMost);
        const bound = this.search.probe(mover, filled, bar);
        if (bound > bar) atLeast = bound;
        else atMost = bound;
      }
    } catch (error) {
      throw error instanceof OutOfNodes ? outOfNodes(this.settings.maxNodes) : error;
    }
    return atLeast;
  }
}

/**
 * Which "is the score above this?" to ask next. An early end, for either side, is cheap to rule
 * out. Then from a draw outwards: each probe is shallower than the last, and finds the table ready.
 */
function nextBar(atLeast: number, atMost: number): number {
  const isOpen = (bar: number): boolean => atLeast <= bar && bar < atMost;
  return [EARLY_WIN - 1, -EARLY_WIN, 0].find(isOpen) ?? (atLeast > 0 ? atLeast : atMost - 1);
}

function outOfNodes(maxNodes: number): GameError {
  const text = {
    fr: `Score inconnu : le budget de ${maxNodes} positions à explorer est épuisé.`,
    en: `Unknown score: the budget of ${maxNodes} positions to search has run out.`,
  };
  return new GameError('out-of-nodes', text, { maxNodes });
}
