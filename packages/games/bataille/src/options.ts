import { isCard, parseCards, type DeckSize } from '@nsi/cards';
import { isIntegerIn, isRecord, option, type OptionTable } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { PICK_UPS, type PickUp } from './pick-up';
import type { Pile } from './pile';
import { SEATS, type BySeat } from './seats';

/** What a tie leads to: a bataille, or the cards laid leaving the game. */
export type Ties = 'bataille' | 'discard';

/** What `init` takes. One of `seed` and `piles` is needed. */
export interface Options {
  readonly seed?: Seed;
  readonly players?: number;
  readonly piles?: BySeat<Pile>;
  readonly deck?: DeckSize;
  readonly faceDown?: number;
  readonly pickUp?: PickUp;
  readonly ties?: Ties;
}

const MAX_PILE = 260;

function isPile(value: unknown): boolean {
  return Array.isArray(value) && value.length <= MAX_PILE && Array.from(value).every(isCard);
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  seed: option.seed({ fr: 'Graine de la donne', en: 'Seed of the deal' }),
  players: option.integer(
    { fr: 'Nombre de joueurs', en: 'Number of players' },
    { min: 2, max: SEATS.length, default: 2 },
  ),
  piles: {
    description: {
      fr: "Le tas de chacun, carte du dessous d'abord ; en texte, « 7♥,A♠/10♦,Q♣ »",
      en: 'Each player’s pile, bottom card first; as text, "7♥,A♠/10♦,Q♣"',
    },
    expected: {
      fr: `{ 1: cartes, 2: cartes }, ou jusqu'à 4 tas, d'au plus ${MAX_PILE} cartes { rank, suit } chacun`,
      en: `{ 1: cards, 2: cards }, or up to 4 piles, with at most ${MAX_PILE} cards { rank, suit } each`,
    },
    accepts: (value) =>
      isRecord(value) &&
      isIntegerIn(Object.keys(value).length, 2, SEATS.length) &&
      Object.values(value).every((_, index) => isPile(value[index + 1])),
    parse: (text) =>
      Object.fromEntries(
        text.split('/').map((pile, index) => [index + 1, parseCards(pile, 'bataille')]),
      ),
  },
  deck: option.oneOf(
    { fr: 'Taille du jeu', en: 'Size of the deck' },
    { values: [32, 52], default: 32 },
  ),
  faceDown: option.integer(
    { fr: "Cartes posées à l'envers dans une bataille", en: 'Cards laid face down in a bataille' },
    { min: 0, max: 3, default: 1 },
  ),
  pickUp: option.oneOf(
    { fr: 'Ordre de ramassage des cartes', en: 'Order in which won cards are picked up' },
    { values: PICK_UPS, default: 'winner-first' },
  ),
  ties: option.oneOf(
    { fr: "Ce qu'entraîne une égalité", en: 'What a tie leads to' },
    { values: ['bataille', 'discard'], default: 'bataille' },
  ),
};
