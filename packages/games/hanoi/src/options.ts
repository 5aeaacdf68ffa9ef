import { option, type OptionTable } from '@nsi/core';
import { arePegs, MAX_DISCS } from './pegs';
import type { Pegs } from './state';

/** What `init` takes. */
export interface Options {
  readonly discs?: number;
  readonly pegs?: Pegs;
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  discs: option.integer(
    { fr: 'Nombre de disques', en: 'Discs' },
    { min: 1, max: MAX_DISCS, default: 3 },
  ),
  pegs: {
    description: {
      fr: 'Position de départ, chaque tour de bas en haut ; en texte, « 4,1/3,2/ »',
      en: 'A starting position, each peg from the bottom up; as text, "4,1/3,2/"',
    },
    expected: {
      fr: `trois listes décroissantes, où figure une fois chaque disque de 1 à n (${MAX_DISCS} au plus)`,
      en: `three decreasing lists, which hold each disc from 1 to n (at most ${MAX_DISCS}) once`,
    },
    accepts: arePegs,
    parse: (text) => text.split('/').map((peg) => peg.match(/[^\s,]+/g)?.map(Number) ?? []),
  },
};
