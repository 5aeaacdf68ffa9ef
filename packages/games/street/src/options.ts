import { option, type OptionTable } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { MAX_BUILDINGS } from './street';

/** What `generate` takes. `seed` is needed. */
export interface Options {
  readonly seed?: Seed;
  readonly buildings?: number;
  readonly bonus?: boolean;
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  seed: option.seed({ fr: 'Graine de la rue', en: 'Seed of the street' }),
  buildings: option.integer(
    { fr: "Nombre d'immeubles", en: 'Number of buildings' },
    { min: 1, max: MAX_BUILDINGS, default: 4 },
  ),
  bonus: option.boolean(
    {
      fr: 'Portes-fenêtres à balcon, toits en triangle, portes colorées et arrondies',
      en: 'French windows with balconies, triangular roofs, coloured and rounded doors',
    },
    { default: false },
  ),
};
