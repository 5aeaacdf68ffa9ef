import { isIntegerIn, option, type OptionTable } from '@nsi/core';

const MAX_HEAPS = 12;
const MAX_MATCHES = 100;

/** What `init` takes. */
export interface Options {
  readonly heaps?: readonly number[];
  readonly most?: number;
  readonly last?: 'wins' | 'loses';
  readonly players?: number;
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  heaps: {
    description: {
      fr: 'Allumettes de chaque tas ; en texte, « 1,3,5,7 »',
      en: 'The matches in each heap; as text, "1,3,5,7"',
    },
    expected: {
      fr: `une liste de 1 à ${MAX_HEAPS} entiers de 0 à ${MAX_MATCHES}, pas tous nuls`,
      en: `a list of 1 to ${MAX_HEAPS} integers from 0 to ${MAX_MATCHES}, not all 0`,
    },
    default: [3, 4, 5],
    accepts: (heaps) =>
      Array.isArray(heaps) &&
      heaps.length <= MAX_HEAPS &&
      Array.from(heaps).every((size) => isIntegerIn(size, 0, MAX_MATCHES)) &&
      heaps.some((size) => size > 0),
    parse: (text) => text.match(/[^\s,[\]]+/g)?.map(Number) ?? text,
  },
  most: option.integer(
    { fr: 'Allumettes prises au plus en un coup', en: 'The most matches taken at once' },
    { min: 1, max: MAX_MATCHES },
  ),
  last: option.oneOf(
    { fr: 'Qui prend la dernière gagne ou perd', en: 'Whether the last match wins or loses' },
    { values: ['wins', 'loses'], default: 'wins' },
  ),
  players: option.integer(
    { fr: 'Nombre de joueurs', en: 'Players' },
    { min: 2, max: 8, default: 2 },
  ),
};
