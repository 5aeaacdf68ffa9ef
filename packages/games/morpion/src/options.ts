import { option, type OptionTable } from '@nsi/core';

/** That of a Go board. */
const MAX_SIDE = 19;

/** What `init` takes. */
export interface Options {
  readonly rows?: number;
  readonly columns?: number;
  readonly connect?: number;
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  rows: option.integer(
    { fr: 'Nombre de lignes', en: 'Rows' },
    { min: 1, max: MAX_SIDE, default: 3 },
  ),
  columns: option.integer(
    { fr: 'Nombre de colonnes', en: 'Columns' },
    { min: 1, max: MAX_SIDE, default: 3 },
  ),
  connect: option.integer(
    { fr: 'Symboles à aligner', en: 'Marks in a winning line' },
    { min: 2, max: MAX_SIDE, default: 3 },
  ),
};
