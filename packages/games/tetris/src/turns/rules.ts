import {
  badAction,
  gameOver,
  isRecord,
  readOptions,
  type OptionTable,
  type Seeded,
  type Step,
  type Text,
} from '@nsi/core';
import { isCell } from '../argument';
import { HIDDEN_ROWS } from '../board';
import { canHold, hold, lockAndScore } from '../guideline';
import type { Key } from '../keys';
import { options as tickOptions, type Options as TickOptions } from '../options';
import { covers, displaced } from '../piece';
import type { Placement } from '../placements';
import { init as initTicks, outcome } from '../rules';
import { DROP_POINTS } from '../score';
import { keysOf, search, type Reached } from '../search';
import type { Event, State } from '../state';
import { begin, fall, finish, hardDrop, lock, shown, steer, type Tick } from '../tick';

/** The game's name in saves and on the command line. */
export const id = 'tetris-turns';

/** The game's name, for people. */
export const title: Text = { fr: 'Tetris, pièce par pièce', en: 'Tetris, piece by piece' };

/** What `init` takes. It needs `seed` or `queue`. */
export type Options = Omit<TickOptions, 'repeatDelay' | 'repeatInterval'>;

/** Where a piece locks. Its keys start with `'hold'` if it is the one that holding brings in. */
export type Action = Placement;

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  seed: tickOptions.seed,
  queue: tickOptions.queue,
  rules: tickOptions.rules,
  board: tickOptions.board,
  level: tickOptions.level,
};

/** The same game as `@nsi/tetris` starts from these options. */
export function init(given: Seeded<Options, 'queue'>): State {
  readOptions(options, given);
  return initTicks(given);
}

/** Locks one piece. A placement is known by its cells, and scores as its listed keys would. */
export function step(state: State, action: Action): Step<State, Event> {
  if (outcome(state)) throw gameOver();
  const keys = keysFor(state, action);
  if (!keys) {
    const expected = {
      fr: 'un placement { kind, cells } de legalActions',
      en: 'a { kind, cells } placement of legalActions',
    };
    throw badAction(expected, action);
  }
  const tick = begin(state);
  for (const key of keys) press(tick, key);
  return finish(tick);
}

/** The places of the piece in play, as `placements` lists them; then those after a hold. */
export function legalActions(state: State): readonly Action[] {
  if (outcome(state)) return [];
  const { direct, held } = placesIn(state);
  const placements = direct.map(placementOf);
  for (const place of held) {
    const { kind, cells, keys } = placementOf(place);
    placements.push({ kind, cells, keys: ['hold', ...keys] });
  }
  return placements;
}

interface Places {
  readonly state: State;
  readonly direct: readonly Reached[];
  readonly held: readonly Reached[];
}

/** A step most often follows `legalActions` on the same state, and need not search again. */
let last: Places | undefined;

function placesIn(state: State): Places {
  if (last?.state === state) return last;
  const tick = begin(state);
  const direct = placesOf(tick);
  const isHeld = canHold(state, tick.falling);
  hold(tick);
  return (last = { state, direct, held: isHeld ? placesOf(tick) : [] });
}

function placesOf({ game, matrix, falling }: Tick): Reached[] {
  return falling ? search(game.rules, matrix, falling.piece) : [];
}

function placementOf({ piece, route }: Reached): Placement {
  const { kind, cells } = shown(piece);
  return { kind, cells, keys: keysOf(route) };
}

/** The keys that `legalActions` lists for the first placement that the action can mean. */
function keysFor(state: State, action: unknown): Key[] | undefined {
  if (!isRecord(action) || !Array.isArray(action.cells)) return undefined;
  const cells: unknown[] = Array.from(action.cells);
  if (!cells.every(isCell)) return undefined;
  const isMeant = ({ piece }: Reached): boolean =>
    piece.kind === action.kind && covers(displaced(piece, -HIDDEN_ROWS, 0), cells);

  const places = placesIn(state);
  const mustHold = Array.isArray(action.keys) && action.keys[0] === 'hold';
  const direct = mustHold ? undefined : places.direct.find(isMeant);
  if (direct) return keysOf(direct.route);
  const held = places.held.find(isMeant);
  return held && ['hold', ...keysOf(held.route)];
}

/** One key, with no time passing. */
function press(tick: Tick, key: Key): void {
  const { game, falling } = tick;
  if (!falling) return;
  const isScored = game.rules === 'guideline';
  if (key === 'hold') {
    hold(tick);
  } else if (key === 'softDrop') {
    const rows = fall(tick, falling, 1);
    if (isScored) game.score += DROP_POINTS.soft * rows;
  } else if (key !== 'hardDrop') {
    steer(tick, falling, key);
  } else if (isScored) {
    game.score += DROP_POINTS.hard * hardDrop(tick, falling);
    lockAndScore(tick, falling);
  } else {
    hardDrop(tick, falling);
    lock(tick, falling.piece);
  }
}
