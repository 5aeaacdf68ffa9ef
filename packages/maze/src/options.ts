import { option, type OptionTable } from '@nsi/core';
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
};
