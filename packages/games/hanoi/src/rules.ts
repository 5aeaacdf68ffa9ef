import { GameError, gameOver, readOptions, type Step } from '@nsi/core';
import { options, type Options } from './options';
import { GOAL, requireMove, topOf } from './pegs';
import { requireState, type Action, type End, type Event, type State, type View } from './state';

/** The game's name in saves and on the command line. */
export const id = 'hanoi';

/** A tower on the first peg, or the position given as `pegs`. */
export function init(given: Options = {}): State {
  const { discs, pegs } = readOptions<Options, 'pegs'>(options, given);
  if (pegs && given.discs !== undefined && pegs.flat().length !== discs) throw contradiction();
  const tower = Array.from({ length: discs }, (_, height) => discs - height);
  return { pegs: pegs ?? [tower, [], []], moves: 0 };
}

/** Moves the top disc of one peg to another. */
export function step(state: State, action: Action): Step<State, Event> {
  if (outcome(state)) throw gameOver();
  const { from, to } = requireMove(state.pegs, action);

  const disc = topOf(state.pegs[from]);
  const pegs = [...state.pegs];
  pegs[from] = pegs[from].slice(0, -1);
  pegs[to] = [...pegs[to], disc];
  const next = { pegs, moves: state.moves + 1 };

  const events: Event[] = [{ type: 'disc-moved', disc, from, to }];
  if (outcome(next)) events.push({ type: 'game-won', player: 1, moves: next.moves });
  return { state: next, events };
}

/** A disc may go on an empty peg, or on a larger disc. */
export function legalActions(state: State): readonly Action[] {
  if (outcome(state)) return [];
  const tops = state.pegs.map(topOf);
  return tops.flatMap((disc, from) => tops.flatMap((top, to) => (disc < top ? { from, to } : [])));
}

/** The puzzle is solved when every disc is on the last peg. */
export function outcome(state: State): End | null {
  const isSolved = requireState(state).pegs.every((discs, peg) => peg === GOAL || !discs.length);
  return isSolved ? { result: 'win', winner: 1, reason: 'solved' } : null;
}

/** It is played alone. */
export const players: (state: State) => number = () => 1;

/** The player, until the end. */
export function toPlay(state: State): readonly 1[] {
  return outcome(state) ? [] : [1];
}

/** Everyone sees the whole state. */
export const view: (state: State, player?: 1 | null) => View = (state) => requireState(state);

function contradiction(): GameError {
  const text = {
    fr: "L'option discs contredit le nombre de disques de l'option pegs.",
    en: 'The option discs contradicts the number of discs in the option pegs.',
  };
  return new GameError('bad-options', text, { option: 'discs' });
}
