import { gameOver, keySets, readKeys, type Player, type Seeded, type Step } from '@nsi/core';
import { Random } from '@nsi/rng';
import { emptyBoard, HIDDEN_ROWS, ROWS } from './board';
import { playClassroom } from './classroom';
import { canHold, playGuideline, PREVIEWS } from './guideline';
import { KEYS } from './keys';
import { readSettings, type Options } from './options';
import { dropped } from './piece';
import { requireState, type Action, type End, type Event, type State, type View } from './state';
import { deal } from './supply';
import { begin, finish, shown, spawn, takeNext } from './tick';

/** The game's name in saves and on the command line. */
export const id = 'tetris';

const ACTIONS = keySets(KEYS);

/** A game with its first piece in play, drawn from `seed` or taken from `queue`. */
export function init(given: Seeded<Options, 'queue'>): State {
  const { rules, seed, queue, board, level, repeatDelay, repeatInterval } = readSettings(given);
  const random = queue === undefined && seed !== undefined ? new Random(seed).state : null;
  const previews = rules === 'guideline' ? PREVIEWS : 0;
  const [next, secret] = deal(rules, { queue: queue ?? '', random }, previews);
  const tick = begin({
    rules,
    ticks: 0,
    pieces: 0,
    lines: 0,
    level,
    score: 0,
    next,
    hold: null,
    streak: 0,
    backToBack: false,
    keys: [],
    outcome: null,
    secret,
    internal: {
      matrix: [...emptyBoard(HIDDEN_ROWS), ...(board ?? emptyBoard(ROWS))],
      falling: null,
      repeat: { delay: repeatDelay, interval: repeatInterval, direction: null, ticks: 0 },
    },
  });
  spawn(tick, takeNext(tick));
  return finish(tick).state;
}

/** Plays one tick with these keys held. */
export function step(state: State, action: Action): Step<State, Event> {
  requireState(state);
  if (state.outcome) throw gameOver();
  const keys = readKeys(KEYS, action);
  const held = KEYS.filter((key) => keys.includes(key));
  const pressed = held.filter((key) => !state.keys.includes(key));

  const tick = begin(state);
  tick.game.ticks++;
  tick.game.keys = held;
  (state.rules === 'classroom' ? playClassroom : playGuideline)(tick, { held, pressed });
  return finish(tick);
}

/** Every set of keys, the empty one first. */
export function legalActions(state: State): readonly Action[] {
  return outcome(state) ? [] : ACTIONS;
}

/** How the game ended, or null while it goes on. */
export function outcome(state: State): End | null {
  requireState(state);
  return state.outcome;
}

/** A game for one. */
export const players: (state: State) => number = () => 1;

/** Player 1, until the end. */
export function toPlay(state: State): readonly Player[] {
  return outcome(state) ? [] : [1];
}

/** The same for everyone: all but the pieces beyond the previews. */
export const view: (state: State, player?: Player | null) => View = (state) => {
  requireState(state);
  const { matrix, falling } = state.internal;
  const piece = falling?.piece ?? null;
  return {
    rules: state.rules,
    board: matrix.slice(HIDDEN_ROWS),
    piece: piece && shown(piece),
    box: piece && { row: piece.row - HIDDEN_ROWS, column: piece.column, turns: piece.turns },
    ghost: piece && state.rules === 'guideline' ? shown(dropped(matrix, piece)) : null,
    next: state.next,
    hold: state.hold,
    canHold: canHold(state, falling),
    ticks: state.ticks,
    pieces: state.pieces,
    lines: state.lines,
    level: state.level,
    score: state.score,
    streak: state.streak,
    backToBack: state.backToBack,
    keys: state.keys,
    outcome: state.outcome,
  };
};
