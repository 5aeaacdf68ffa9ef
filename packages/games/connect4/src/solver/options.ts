import { option, type OptionTable } from '@nsi/core';

/** How a solver works. No option changes a score. */
export interface SolverOptions {
  /** Whether to read the first moves from the opening book. True by default. */
  readonly book?: boolean;
  /** The size of the table of searched positions, rounded down to a power of two. */
  readonly tableMegabytes?: number;
  /** How many positions one call may search before it throws `out-of-nodes`. No limit by default. */
  readonly maxNodes?: number;
}

export const options: OptionTable<SolverOptions> = {
  book: option.boolean(
    { fr: "utiliser la bibliothèque d'ouvertures", en: 'use the opening book' },
    { default: true },
  ),
  tableMegabytes: option.integer(
    { fr: 'taille de la table, en Mo', en: 'size of the table, in MB' },
    { min: 1, max: 2048, default: 8 },
  ),
  maxNodes: option.integer(
    { fr: 'positions explorées au plus par appel', en: 'most positions searched in one call' },
    { min: 0, max: Number.MAX_SAFE_INTEGER, default: Number.MAX_SAFE_INTEGER },
  ),
};
