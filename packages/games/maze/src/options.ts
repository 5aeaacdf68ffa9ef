import { isIntegerIn, isRecord, option, type OptionTable } from '@nsi/core';
import type { Cell } from '@nsi/grid';
import type { Seed } from '@nsi/rng';
import { MAX_SIDE } from './maze';

/** The names of the algorithms. */
export const ALGORITHMS = [
  'backtracker',
  'prim',
  'kruskal',
  'wilson',
  'eller',
  'sidewinder',
  'binary-tree',
  'division',
] as const;

/** One of `ALGORITHMS`. */
export type Algorithm = (typeof ALGORITHMS)[number];

/** What `generate` takes. `seed` is needed. */
export interface Options {
  readonly seed?: Seed;
  readonly rows?: number;
  readonly columns?: number;
  readonly algorithm?: Algorithm;
  readonly start?: Cell;
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  seed: option.seed({ fr: 'Graine du labyrinthe', en: 'Seed of the maze' }),
  rows: option.integer(
    { fr: 'Nombre de lignes', en: 'Number of rows' },
    { min: 1, max: MAX_SIDE, default: 10 },
  ),
  columns: option.integer(
    { fr: 'Nombre de colonnes', en: 'Number of columns' },
    { min: 1, max: MAX_SIDE, default: 15 },
  ),
  algorithm: option.oneOf(
    { fr: 'Algorithme de construction', en: 'Algorithm that builds the maze' },
    { values: ALGORITHMS, default: 'backtracker' },
  ),
  start: {
    description: {
      fr: "Case d'où part la construction (backtracker, prim, wilson) ; en texte, « ligne,colonne » depuis 0",
      en: 'Cell that the building starts from (backtracker, prim, wilson); as text, "row,column" from 0',
    },
    expected: {
      fr: 'une case { row, column } du labyrinthe',
      en: 'a { row, column } cell of the maze',
    },
    accepts: (cell) =>
      isRecord(cell) && [cell.row, cell.column].every((index) => isIntegerIn(index, 0, MAX_SIDE)),
    parse(text) {
      const numbers = /^\s*(\d+)[\s,]+(\d+)\s*$/.exec(text);
      return numbers ? { row: Number(numbers[1]), column: Number(numbers[2]) } : text;
    },
  },
};
