import { isIntegerIn, readOptions, type OptionTable } from '@nsi/core';
import { isCell, MAX_SIDE, requireMatrix } from './argument';
import type { Board } from './board';
import type { Key } from './keys';
import { spawned } from './move';
import { options, type Rules } from './options';
import { cellsOf, type Box } from './piece';
import { keysOf, search } from './search';
import { requireKind, type Kind, type Tetromino } from './shape';

/** A place where a piece can come to rest. */
export interface Placement extends Tetromino {
  /** One move each, `'softDrop'` being one row down. The last is `'hardDrop'`. */
  readonly keys: readonly Key[];
}

interface Settings {
  readonly rules?: Rules;
  readonly from?: Box;
}

const SETTINGS: OptionTable<Settings> = {
  rules: options.rules,
  from: {
    description: { fr: 'Position de départ', en: 'Where the piece starts' },
    expected: {
      fr: 'une boîte { row, column, turns }, comme view.box',
      en: 'a { row, column, turns } box, such as view.box',
    },
    accepts: (box) => isCell(box) && box.row >= -MAX_SIDE && isIntegerIn((box as Box).turns, 0, 3),
    parse: (text) => text,
  },
};

/** Every place that a piece can reach by shifts, single drops and rotations, gravity aside. */
export function placements(board: Board, kind: Kind, settings: Settings = {}): Placement[] {
  requireMatrix('board', board);
  requireKind(kind);
  const { rules, from } = readOptions<Settings, 'from'>(SETTINGS, settings);
  const start = from ? { ...from, kind } : spawned(rules, board, kind, 0);
  return search(rules, board, start).map(({ piece, route }) => ({
    kind,
    cells: cellsOf(piece),
    keys: keysOf(route),
  }));
}
