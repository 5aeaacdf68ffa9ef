import { GameError, gameOver, opponent, readOptions, type Player, type Step } from '@nsi/core';
import { cellsWhere, createGrid, isSameCell, longestRun, withValue } from '@nsi/grid';
import { linesThrough, requireFreeCell } from './board';
import { options, type Options } from './options';
import { requireState } from './state';
import type { Action, End, Event, Mark, State, View } from './state';

/** The game's name in saves and on the command line. */
export const id = 'morpion';

/** An empty board. The crosses begin. */
export function init(given: Options = {}): State {
  const { rows, columns, connect } = readOptions(options, given);
  if (connect > Math.max(rows, columns)) throw noRoom(rows, columns, connect);
  const board = createGrid<Mark>({ rows, columns }, () => 0);
  return { board, connect, turn: 1, lastMove: null, winner: null };
}

/** Puts the mover's mark in a free cell. */
export function step(state: State, action: Action): Step<State, Event> {
  if (outcome(state)) throw gameOver();
  const cell = requireFreeCell(state.board, action);

  const { connect, turn: player } = state;
  const board = withValue(state.board, cell, player);
  const winner = longestRun(board, cell) >= connect ? player : null;
  const next = { board, connect, turn: opponent(player), lastMove: cell, winner };

  const events: Event[] = [{ type: 'cell-marked', player, cell }];
  if (winner) {
    const line = linesThrough(board, cell, connect).flat();
    const others = line.filter((other) => !isSameCell(other, cell));
    events.push({ type: 'game-won', player, cells: [cell, ...others] });
  } else if (outcome(next)) {
    events.push({ type: 'game-drawn' });
  }
  return { state: next, events };
}

/** The free cells, in reading order. */
export function legalActions(state: State): readonly Action[] {
  return outcome(state) ? [] : cellsWhere(state.board, (mark) => mark === 0);
}

/** A line wins, even on the last cell; a full board without one is a draw. */
export function outcome(state: State): End | null {
  const { board, winner } = requireState(state);
  if (winner) return { result: 'win', winner, reason: 'line' };
  const isFull = board.every((row) => !row.includes(0));
  return isFull ? { result: 'draw', winner: null, reason: 'board-full' } : null;
}

/** The mover, until the end. */
export function toPlay(state: State): readonly Player[] {
  return outcome(state) ? [] : [state.turn];
}

/** Everyone sees the whole state. */
export const view: (state: State, player?: Player | null) => View = (state) => requireState(state);

function noRoom(rows: number, columns: number, connect: number): GameError {
  const text = {
    fr: `Option connect : on ne peut pas aligner ${connect} symboles sur une grille de ${rows} × ${columns}.`,
    en: `Option connect: a line of ${connect} marks does not fit on a board of ${rows} × ${columns}.`,
  };
  return new GameError('bad-options', text, { option: 'connect' });
}
