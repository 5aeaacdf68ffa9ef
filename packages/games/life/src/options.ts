import { option, type OptionTable } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { A_BOARD, isBoard, MAX_SIDE, type Board } from './board';
import { PATTERN_NAMES, readRows, type PatternName } from './patterns';
import { A_RULE, CONWAY, isRule } from './rule';

/** What `init` takes. The start is `board`, or else `pattern`: a random one needs `seed`. */
export interface Options {
  readonly board?: Board;
  readonly pattern?: PatternName | 'random';
  readonly seed?: Seed;
  readonly density?: number;
  readonly rows?: number;
  readonly columns?: number;
  readonly wrap?: boolean;
  readonly rule?: string;
  readonly endless?: boolean;
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  board: {
    description: {
      fr: 'Grille de départ ; en texte, « 010/001/111 »',
      en: 'The starting board; as text, "010/001/111"',
    },
    expected: A_BOARD,
    accepts: isBoard,
    parse: readRows,
  },
  pattern: option.oneOf(
    { fr: 'Motif de départ', en: 'The starting pattern' },
    { values: ['random', ...PATTERN_NAMES], default: 'random' },
  ),
  seed: option.seed({ fr: 'Graine d’un départ au hasard', en: 'Seed of a random start' }),
  density: option.integer(
    {
      fr: 'Pourcentage de cellules vivantes, au hasard',
      en: 'Percentage of live cells, at random',
    },
    { min: 0, max: 100, default: 30 },
  ),
  rows: option.integer(
    { fr: 'Nombre de lignes', en: 'Rows' },
    { min: 1, max: MAX_SIDE, default: 30 },
  ),
  columns: option.integer(
    { fr: 'Nombre de colonnes', en: 'Columns' },
    { min: 1, max: MAX_SIDE, default: 40 },
  ),
  wrap: option.boolean(
    { fr: 'Les bords opposés se touchent', en: 'Opposite edges meet' },
    { default: false },
  ),
  rule: {
    description: {
      fr: 'Voisines qu’il faut pour naître (B) et pour survivre (S)',
      en: 'Neighbours needed to be born (B) and to survive (S)',
    },
    expected: A_RULE,
    default: CONWAY,
    accepts: isRule,
    parse: (text) => text.trim(),
  },
  endless: option.boolean(
    { fr: 'Continuer quand la grille se répète', en: 'Carry on once the board repeats' },
    { default: false },
  ),
};
