import { missingSeed, option, readOptions, type OptionTable } from '@nsi/core';
import type { Cell } from '@nsi/grid';
import { Random, type Seed } from '@nsi/rng';
import { COLUMNS, ROWS } from '../board';
import { options } from '../options';
import { ORIENTATIONS } from '../piece';
import { KINDS, translate, type Kind } from '../shape';
import { bestOf, settle, type Stack } from './features';

interface Settings {
  readonly seed?: Seed;
  readonly rows?: number;
  readonly maxPieces?: number;
}

const SETTINGS: OptionTable<Settings> = {
  seed: options.seed,
  rows: option.integer({ fr: 'Nombre de lignes', en: 'Rows' }, { min: 4, max: ROWS, default: 10 }),
  maxPieces: option.integer(
    { fr: 'Nombre maximal de pièces', en: 'Most pieces to play' },
    { min: 0, max: 100_000_000, default: 1_000_000 },
  ),
};

/** The others repeat these, a row or a column away. */
const DISTINCT_TURNS: Record<Kind, number> = { L: 4, J: 4, T: 4, I: 2, O: 1, Z: 2, S: 2 };

/** Where a piece lands from each column and turn, falling straight from above the board. */
function straightDrops(stack: Stack, kind: Kind): Cell[][] {
  const tops = new Array<number>(COLUMNS).fill(0);
  for (let column = 0; column < COLUMNS; column++) {
    while (tops[column] < stack.length && !(stack[tops[column]] & (1 << column))) tops[column]++;
  }
  const places: Cell[][] = [];
  for (const cells of ORIENTATIONS[kind].slice(0, DISTINCT_TURNS[kind])) {
    const columns = cells.map(({ column }) => column);
    const last = COLUMNS - 1 - Math.max(...columns);
    for (let column = 0 - Math.min(...columns); column <= last; column++) {
      let row = stack.length;
      for (const cell of cells) row = Math.min(row, tops[column + cell.column] - 1 - cell.row);
      places.push(translate(cells, { row, column }));
    }
  }
  return places;
}

/**
 * One game of BCTS as research papers measure it: no clock, uniform pieces dropped straight,
 * on ten columns and 10 rows by default, until a piece sticks out of the top.
 */
export function playStraightDrops(settings: Settings): { lines: number; pieces: number } {
  const { seed, rows, maxPieces } = readOptions<Settings, 'seed'>(SETTINGS, settings);
  if (seed === undefined) throw missingSeed();
  const generator = new Random(seed);
  let stack: Stack = new Array<number>(rows).fill(0);
  const result = { lines: 0, pieces: 0 };
  for (; result.pieces < maxPieces; result.pieces++) {
    const places = straightDrops(stack, generator.choice(KINDS));
    const cells = places[bestOf(stack, places)];
    if (cells[0].row < 0) break;
    const settled = settle(stack, cells);
    stack = settled.stack;
    result.lines += settled.lines;
  }
  return result;
}
