import { gameOver, type Player, type Step } from '@nsi/core';
import { withValue, type Cell } from '@nsi/grid';
import { population, type Bit } from './board';
import { evolve } from './evolve';
import { cellsAtHand, readCell } from './hand';
import type { Options } from './options';
import { periodOf, remember } from './period';
import { fate } from './rule';
import { firstBoard, settingsOf } from './start';
import { requireState, type Action, type End, type Event, type State, type View } from './state';

/** The game's name in saves and on the command line. */
export const id = 'life';

/** How many generations a page shows in a second. */
export const TICKS_PER_SECOND = 8;

/** Generation 0. */
export function init(given: Options): State {
  const { rule, wrap, endless } = settingsOf(given);
  const board = firstBoard(given);
  return { board, generation: 0, rule, wrap, endless, period: null, history: remember(board) };
}

/** Null brings the next generation. A cell is flipped, from dead to alive or back. */
export function step(state: State, action: Action): Step<State, Event> {
  if (outcome(state)) throw gameOver();
  return action === null ? nextGeneration(state) : flip(state, readCell(state.board, action));
}

function nextGeneration(state: State): Step<State, Event> {
  const board = evolve(state.board, 1, state);
  const generation = state.generation + 1;
  const alive = population(board);
  const history = remember(board, state.history);
  const staysEmpty = alive === 0 && fate(state.rule, 0, 0) === 0;
  const period = staysEmpty ? 1 : (state.period ?? periodOf(board, history, state));
  const next = { ...state, board, generation, period, history };

  const events: Event[] = [{ type: 'generation-born', generation, population: alive }];
  const end = outcome(next);
  if (end && period) events.push({ type: 'game-drawn', reason: end.reason, period });
  return { state: next, events };
}

/** The past says nothing of a board that was changed by hand. */
function flip(state: State, cell: Cell): Step<State, Event> {
  const isAlive = state.board[cell.row][cell.column] === 0;
  const board = withValue<Bit>(state.board, cell, isAlive ? 1 : 0);
  const next = { ...state, board, period: null, history: remember(board) };
  return { state: next, events: [{ type: 'cell-flipped', cell, isAlive }] };
}

/** Null first, then the cells that can be flipped. */
export function legalActions(state: State): readonly Action[] {
  return outcome(state) ? [] : [null, ...cellsAtHand(state.board)];
}

/** It ends once nothing new can happen, unless it is `endless`. */
export function outcome(state: State): End | null {
  requireState(state);
  const reason = state.endless ? null : destiny(state);
  return reason && { result: 'draw', winner: null, reason };
}

/** What the board has come to, or null while it still changes. */
export function destiny({ board, period }: State): End['reason'] | null {
  if (period === null) return null;
  if (period > 1) return 'periodic';
  return population(board) === 0 ? 'extinct' : 'still';
}

/** Nobody: it plays itself. */
export function toPlay(state: State): readonly Player[] {
  requireState(state);
  return [];
}

/** Everyone sees the whole state. */
export const view: (state: State, player?: Player | null) => View = (state) => {
  requireState(state);
  return state;
};
