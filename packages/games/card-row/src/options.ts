import { parseCards, type DeckSize } from '@nsi/cards';
import { option, type OptionTable, type Player } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { isRow, MAX_CARDS, type Row } from './row';

/** What `init` takes. One of `seed` and `row` is needed. */
export interface Options {
  readonly seed?: Seed;
  readonly row?: Row;
  readonly count?: number;
  readonly deck?: DeckSize;
  readonly first?: Player;
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  seed: option.seed({ fr: 'Graine du tirage', en: 'Seed of the draw' }),
  row: {
    description: {
      fr: 'Les cartes, de gauche à droite ; en texte, « 8♥,R♠,10♦,D♣ »',
      en: 'The cards from left to right; as text, in French notation, "8♥,R♠,10♦,D♣"',
    },
    expected: {
      fr: `une liste de 1 à ${MAX_CARDS} cartes { rank, suit }`,
      en: `a list of 1 to ${MAX_CARDS} cards { rank, suit }`,
    },
    accepts: (value) => isRow(value, 1),
    parse: (text) => parseCards(text, 'french'),
  },
  count: option.integer(
    { fr: 'Nombre de cartes tirées', en: 'Cards drawn' },
    { min: 1, max: 52, default: 10 },
  ),
  deck: option.oneOf(
    { fr: 'Jeu de 32 ou de 52 cartes', en: 'A deck of 32 or 52 cards' },
    { values: [32, 52], default: 32 },
  ),
  first: option.oneOf(
    { fr: 'Joueur qui prend la première carte', en: 'Who takes the first card' },
    { values: [1, 2], default: 1 },
  ),
};
