import {
  badState,
  GameError,
  gameOver,
  opponent,
  readOptions,
  type Player,
  type Step,
} from '@nsi/core';
import { sizeOf, withValue } from '@nsi/grid';
import { emptyBoard, fullColumn, isFull, lowestFreeRow } from './board';
import { linesThrough } from './lines';
import { options, type Options } from './options';
import { fromBoard, impossibleBoard } from './position';
import { requireState, type Action, type End, type Event, type State, type View } from './state';

/** The game's name in saves and on the command line. */
export const id = 'connect4';

/** An empty board, or the position given as `board`. */
export function init(given: Options = {}): State {
  const { rows, columns, connect, first, board } = readOptions<Options, 'board'>(options, given);
  if (!board) {
    return { board: emptyBoard(rows, columns), connect, turn: first, lastMove: null, winner: null };
  }
  const size = sizeOf(board);
  if ((given.rows ?? size.rows) !== size.rows || (given.columns ?? size.columns) !== size.columns) {
    throw impossibleBoard({
      fr: `sa taille, ${size.rows} × ${size.columns}, contredit les options rows et columns`,
      en: `its size, ${size.rows} × ${size.columns}, contradicts the rows and columns options`,
    });
  }
  return fromBoard(board, connect, first);
}

/** Drops the mover's disc in a column. */
export function step(state: State, column: Action): Step<State, Event> {
  if (isOver(state)) throw gameOver();
  const row = lowestFreeRow(state.board, column);
  if (row === -1) throw new GameError('column-full', fullColumn(column + 1), { column });

  const { connect, turn: player } = state;
  const cell = { row, column: Math.abs(column) }; // JSON has no -0
  const board = withValue(state.board, cell, player);
  const cells = linesThrough(board, cell, connect);
  const winner = cells ? player : null;
  const next = { board, connect, turn: opponent(player), lastMove: cell, winner };

  const dropped: Event = { type: 'disc-dropped', player, cell };
  if (cells) return { state: next, events: [dropped, { type: 'game-won', player, cells }] };
  return { state: next, events: isFull(board) ? [dropped, { type: 'game-drawn' }] : [dropped] };
}

/** The columns with room, from left to right. */
export function legalActions(input: State): readonly Action[] {
  // A board is enough here.
  if (!(input as Partial<State> | null | undefined)?.board) throw badState(input);
  const { board, winner } = input;
  const columns: Action[] = [];
  if (winner) return columns;
  for (let column = 0; column < board[0].length; column++) {
    if (board[0][column] === 0) columns.push(column);
  }
  return columns;
}

/** A line wins, even on the last cell; a full board without one is a draw. */
export function outcome(state: State): End | null {
  if (!isOver(state)) return null;
  const { winner } = state;
  return winner
    ? { result: 'win', winner, reason: 'line' }
    : { result: 'draw', winner, reason: 'board-full' };
}

/** The mover, until the end. */
export function toPlay(state: State): readonly Player[] {
  return isOver(state) ? [] : [state.turn];
}

/** Everyone sees the whole state. */
export const view: (state: State, player?: Player | null) => View = (state) => {
  requireState(state);
  return state;
};

function isOver(state: State): boolean {
  requireState(state);
  return state.winner !== null || isFull(state.board);
}
