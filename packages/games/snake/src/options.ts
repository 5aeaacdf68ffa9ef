import { option, type OptionTable } from '@nsi/core';
import type { Seed } from '@nsi/rng';

/** What `init` takes. */
export interface Options {
  readonly seed?: Seed;
  readonly rows?: number;
  readonly columns?: number;
  readonly wrap?: boolean;
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  seed: option.seed({ fr: 'Graine du tirage des pommes', en: 'Seed of the apples' }),
  rows: option.integer({ fr: 'Nombre de lignes', en: 'Rows' }, { min: 5, max: 100, default: 12 }),
  columns: option.integer(
    { fr: 'Nombre de colonnes', en: 'Columns' },
    { min: 5, max: 100, default: 16 },
  ),
  wrap: option.boolean(
    {
      fr: 'Sortir par un bord fait rentrer par l’autre',
      en: 'Leaving by one edge comes back by the other',
    },
    { default: false },
  ),
};
