import type { Step } from '@nsi/core';
import { fullRows, overlay, removeFullRows } from '@nsi/grid';
import { HIDDEN_ROWS } from './board';
import { spawned, steered, type Steering } from './move';
import { bottomRow, cellsOf, displaced, dropped, fits, type Piece } from './piece';
import type { Kind, Tetromino } from './shape';
import { requireState, type End, type Event, type Falling, type State } from './state';
import { deal } from './supply';

export type Writable<T> = { -readonly [Field in keyof T]: T[Field] };

/** One tick being worked out: a private copy of the state, which the rules write on. */
export interface Tick extends Writable<State['internal']> {
  readonly game: Writable<State>;
  falling: Writable<Falling> | null;
  readonly events: Event[];
}

export function begin(state: State): Tick {
  requireState(state);
  const { matrix, falling, repeat } = state.internal;
  return { game: { ...state }, matrix, falling: falling && { ...falling }, repeat, events: [] };
}

export function finish({ game, matrix, falling, repeat, events }: Tick): Step<State, Event> {
  game.internal = { matrix, falling, repeat };
  return { state: game, events };
}

/** A piece of the matrix, in the rows of the visible grid. */
export function shown(piece: Piece): Tetromino {
  return { kind: piece.kind, cells: cellsOf(displaced(piece, -HIDDEN_ROWS, 0)) };
}

function end(tick: Tick, reason: End['reason']): void {
  const isWon = reason === 'queue-empty';
  const scores = { 1: tick.game.score };
  tick.game.outcome = isWon
    ? { result: 'win', winner: 1, reason, scores }
    : { result: 'loss', winner: null, reason, scores };
  tick.falling = null;
  tick.events.push(isWon ? { type: 'game-won' } : { type: 'game-lost', reason });
}

/** Takes the first preview, or straight from the supply where there are none. */
export function takeNext(tick: Tick): Kind | undefined {
  const [dealt, supply] = deal(tick.game.rules, tick.game.secret, 1);
  const coming = [...tick.game.next, ...dealt];
  tick.game.secret = supply;
  tick.game.next = coming.slice(1);
  return coming.at(0);
}

/** Brings a piece into play. With none left the game is won; on a block, it is lost. */
export function spawn(tick: Tick, kind: Kind | undefined, isFromHold = false): void {
  const piece = kind && spawned(tick.game.rules, tick.matrix, kind, HIDDEN_ROWS);
  if (!piece) {
    end(tick, 'queue-empty');
  } else if (!fits(tick.matrix, piece)) {
    end(tick, 'block-out');
  } else {
    const lowestRow = bottomRow(piece);
    tick.falling = { piece, counter: 0, fall: 0, resets: 0, lowestRow, kick: null, isFromHold };
    tick.events.push({ type: 'piece-spawned', kind: piece.kind });
  }
}

/** Shifts or turns the piece, and says whether that was accepted. */
export function steer(tick: Tick, falling: Writable<Falling>, key: Steering): boolean {
  const move = steered(tick.game.rules, tick.matrix, falling.piece, key);
  if (!move) return false;
  falling.piece = move.piece;
  falling.kick = move.kick;
  tick.events.push(
    key === 'left' || key === 'right'
      ? { type: 'piece-moved', direction: key }
      : { type: 'piece-rotated', clockwise: key === 'rotate', kicked: move.kick !== 0 },
  );
  return true;
}

/** Lets the piece fall by at most `limit` rows, and says by how many it did. */
export function fall(tick: Tick, falling: Writable<Falling>, limit: number): number {
  const before = falling.piece.row;
  falling.piece = dropped(tick.matrix, falling.piece, limit);
  if (falling.piece.row > before) falling.kick = null;
  return falling.piece.row - before;
}

export function hardDrop(tick: Tick, falling: Writable<Falling>): number {
  const distance = fall(tick, falling, Infinity);
  if (distance > 0) tick.events.push({ type: 'piece-dropped', distance });
  return distance;
}

/** Turns the piece into blocks, clears lines, lets `reward` count them, and spawns the next. */
export function lock(tick: Tick, piece: Piece, reward?: (lines: number) => void): void {
  const { kind, cells } = shown(piece);
  tick.matrix = overlay(tick.matrix, cellsOf(piece), kind);
  tick.game.pieces++;
  tick.events.push({ type: 'piece-locked', kind, cells });

  // One cell above the grid loses the exam's game; the guideline asks for all four.
  const above = cells.filter(({ row }) => row < 0).length;
  if (above >= (tick.game.rules === 'classroom' ? 1 : cells.length)) {
    end(tick, 'lock-out');
    return;
  }

  const rows = fullRows(tick.matrix, null);
  tick.game.lines += rows.length;
  if (rows.length > 0) {
    tick.matrix = removeFullRows(tick.matrix, null);
    tick.events.push({ type: 'lines-cleared', rows: rows.map((row) => row - HIDDEN_ROWS) });
  }
  reward?.(rows.length);
  spawn(tick, takeNext(tick));
}
