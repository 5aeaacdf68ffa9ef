import {
  gameOver,
  keySets,
  missingSeed,
  readKeys,
  readOptions,
  type Seeded,
  type Step,
} from '@nsi/core';
import { isSameCell, opposite, SIDES, type Side } from '@nsi/grid';
import { Random } from '@nsi/rng';
import { cellAhead, drawApple, obstacleAt } from './board';
import { options, type Options } from './options';
import { requireState, type Action, type End, type Event, type State, type View } from './state';

/** The game's name in saves and on the command line. */
export const id = 'snake';

/** The snake moves one cell at each tick. */
export const TICKS_PER_SECOND = 7;

/** How many turns can be typed ahead. */
const MAX_TURNS = 3;
const ACTIONS = keySets(SIDES);

/** A snake of three cells, heading right on an even row near the middle, and its first apple. */
export function init(given: Seeded<Options>): State {
  const { seed, rows, columns, wrap } = readOptions<Options, 'seed'>(options, given);
  if (seed === undefined) throw missingSeed();
  const random = new Random(seed);
  const body = [3, 2, 1].map((column) => ({ row: 2 * Math.floor(rows / 4), column }));
  const apple = drawApple({ rows, columns }, body, random);
  const snake = { body, heading: 'right', turns: [], held: [], score: 0, crash: null } as const;
  return { rows, columns, wrap, ...snake, apple, internal: { random: random.state } };
}

/** The snake makes its next turn, if it has one, then moves: it crashes, slides on, or eats. */
export function step(state: State, keys: Action): Step<State, Event> {
  if (outcome(state)) throw gameOver();
  const held = [...readKeys(SIDES, keys)];
  const [heading = state.heading, ...turns] = turnsAfter(state, held);
  const turned = { ...state, heading, turns, held };

  const head = cellAhead(state, heading);
  const crash = obstacleAt(state, head);
  if (crash) return { state: { ...turned, crash }, events: [{ type: 'game-lost', reason: crash }] };

  const body = [head, ...state.body];
  const eats = state.apple !== null && isSameCell(head, state.apple);
  if (!eats) return { state: { ...turned, body: body.slice(0, -1) }, events: [] };

  const random = new Random(state.internal.random);
  const apple = drawApple(state, body, random);
  const score = state.score + 1;
  const events: Event[] = [{ type: 'apple-eaten', cell: head, score }];
  if (!apple) events.push({ type: 'game-won', player: 1 });
  return { state: { ...turned, body, apple, score, internal: { random: random.state } }, events };
}

/** Each key just pressed joins the queue, unless it leads straight on or straight back. */
function turnsAfter(state: State, held: readonly Side[]): Side[] {
  const turns = [...state.turns];
  for (const key of held) {
    const last = turns.at(-1) ?? state.heading;
    if (!state.held.includes(key) && key !== last && key !== opposite(last)) turns.push(key);
  }
  return turns.slice(0, MAX_TURNS);
}

/** Every set of keys, the empty one first. */
export function legalActions(state: State): readonly Action[] {
  return outcome(state) ? [] : ACTIONS;
}

/** A crash loses, and a full board wins. */
export function outcome(state: State): End | null {
  requireState(state);
  const scores = { 1: state.score };
  if (state.crash) return { result: 'loss', winner: null, reason: state.crash, scores };
  return state.apple ? null : { result: 'win', winner: 1, reason: 'board-full', scores };
}

/** The one player, until the end. */
export function toPlay(state: State): readonly 1[] {
  return outcome(state) ? [] : [1];
}

/** It is played alone. */
export const players: (state: State) => number = () => 1;

/** All but where the next apples will grow. */
export const view: (state: State, player?: 1 | null) => View = (state) => {
  requireState(state);
  const { rows, columns, wrap, body, heading, turns, held, apple, score, crash } = state;
  return { rows, columns, wrap, body, heading, turns, held, apple, score, crash };
};
