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
import { isSameCell } from '@nsi/grid';
import { isCell } from '../argument';
import { canHold, hold, lockAndScore } from '../guideline';
import type { Key } from '../keys';
import { options as tickOptions, type Options as TickOptions } from '../options';
import type { Placement } from '../placements';
import { init as initTicks, outcome } from '../rules';
import { DROP_POINTS } from '../score';
import { search } from '../search';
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
  const placement = legalActions(state).find((each) => isMeantBy(action, each));
  if (!placement) {
    const expected = {
      fr: 'un placement { kind, cells } de legalActions',
      en: 'a { kind, cells } placement of legalActions',
    };
    throw badAction(expected, action);
  }
  const tick = begin(state);
  for (const key of placement.keys) press(tick, key);
  return finish(tick);
}

/** The places of the piece in play, as `placements` lists them; then those after a hold. */
export function legalActions(state: State): readonly Action[] {
  if (outcome(state)) return [];
  const tick = begin(state);
  const direct = placesOf(tick, []);
  if (!canHold(state, tick.falling)) return direct;
  hold(tick);
  return [...direct, ...placesOf(tick, ['hold'])];
}

function placesOf({ game, matrix, falling }: Tick, first: readonly Key[]): Placement[] {
  if (!falling) return [];
  return search(game.rules, matrix, falling.piece).map((reached) => {
    const { kind, cells } = shown(reached.piece);
    return { kind, cells, keys: [...first, ...reached.keys] };
  });
}

function isMeantBy(action: unknown, { kind, cells, keys }: Placement): boolean {
  if (!isRecord(action) || action.kind !== kind || !Array.isArray(action.cells)) return false;
  const given: unknown[] = action.cells;
  if (Array.isArray(action.keys) && action.keys[0] === 'hold' && keys[0] !== 'hold') return false;
  return (
    given.length === cells.length &&
    cells.every((cell) => given.some((each) => isCell(each) && isSameCell(each, cell)))
  );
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
