import { gameOver, readOptions, type Step } from '@nsi/core';
import { limit, requireMove } from './moves';
import { options, type Options } from './options';
import { requireState, type Action, type End, type Event, type State, type View } from './state';

/** The game's name in saves and on the command line. */
export const id = 'nim';

/** Full heaps. Player 1 begins. */
export function init(given: Options = {}): State {
  const { heaps, most = null, last, players } = readOptions<Options, 'most'>(options, given);
  return { heaps: [...heaps], start: [...heaps], most, last, players, turn: 1 };
}

/** Takes matches from one heap. */
export function step(state: State, action: Action): Step<State, Event> {
  if (outcome(state)) throw gameOver();
  const { heap, count } = requireMove(state, action);

  const player = state.turn;
  const heaps = state.heaps.map((size, index) => (index === heap ? size - count : size));
  const next = { ...state, heaps, turn: player === state.players ? 1 : player + 1 };

  const events: Event[] = [{ type: 'matches-taken', player, heap, count }];
  const end = outcome(next);
  if (end) events.push({ type: 'game-won', player: end.winner });
  return { state: next, events };
}

/** Heap by heap, from one match to as many as may be taken. */
export function legalActions(state: State): readonly Action[] {
  const actions: Action[] = [];
  for (const heap of requireState(state).heaps.keys()) {
    for (let count = 1; count <= limit(state, heap); count++) actions.push({ heap, count });
  }
  return actions;
}

/** The last match wins for its taker or, if it loses, for the next player. */
export function outcome(state: State): End | null {
  const { heaps, last, players, turn } = requireState(state);
  if (heaps.some((size) => size > 0)) return null;
  const taker = turn === 1 ? players : turn - 1;
  return last === 'wins'
    ? { result: 'win', winner: taker, reason: 'took-last' }
    : { result: 'win', winner: turn, reason: 'left-last' };
}

/** How many seats there are. */
export function players(state: State): number {
  return requireState(state).players;
}

/** The mover, while matches remain. */
export function toPlay(state: State): readonly number[] {
  return outcome(state) ? [] : [state.turn];
}

/** Everyone sees the whole state. */
export const view: (state: State, player?: number | null) => View = (state) => requireState(state);
