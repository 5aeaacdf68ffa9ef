import { gameOver, opponent, readOptions, type Player, type Seeded, type Step } from '@nsi/core';
import { drawRow } from './deal';
import { options, type Options } from './options';
import { SIDES, withoutEnd } from './row';
import { cardValue, leader } from './score';
import { requireState, type Action, type End, type Event, type State, type View } from './state';

/** The game's name in saves and on the command line. */
export const id = 'card-row';

/** Lays the row out, face up. */
export function init(given: Seeded<Options, 'row'>): State {
  const { first } = readOptions<Options, 'seed' | 'row'>(options, given);
  return { row: drawRow(given), taken: { 1: [], 2: [] }, scores: { 1: 0, 2: 0 }, turn: first };
}

/** The mover takes the card at one end and scores its value. */
export function step(state: State, side: Action): Step<State, Event> {
  if (isOver(state)) throw gameOver();
  const player = state.turn;
  const { card, row } = withoutEnd(state.row, side);
  const points = cardValue(card);
  const taken = { ...state.taken, [player]: [...state.taken[player], card] };
  const scores = { ...state.scores, [player]: state.scores[player] + points };
  const next = { row, taken, scores, turn: opponent(player) };

  const events: Event[] = [{ type: 'card-taken', player, side, card, points }];
  const end = outcome(next);
  if (end?.winner) events.push({ type: 'game-won', player: end.winner, scores });
  else if (end) events.push({ type: 'game-drawn', scores });
  return { state: next, events };
}

/** Left, then right. Either takes the last card. */
export function legalActions(state: State): readonly Action[] {
  return isOver(state) ? [] : SIDES;
}

/** Once the row is empty, the higher total wins. */
export function outcome(state: State): End | null {
  if (!isOver(state)) return null;
  const { scores } = state;
  const winner = leader(scores);
  return winner
    ? { result: 'win', winner, reason: 'higher-score', scores }
    : { result: 'draw', winner, reason: 'equal-scores', scores };
}

/** The mover, while cards remain. */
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
  return state.row.length === 0;
}
