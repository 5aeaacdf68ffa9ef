import { toFixedArray, type Pile } from '@nsi/bataille';
import { deck, formatRank, SUITS, suitSymbol, type Card } from '@nsi/cards';
import type { ByPlayer, Player, Text } from '@nsi/core';
import { equal, isSequence, repr, tuple, type Probe, type Value } from '@nsi/grader';
import type { Random } from '@nsi/rng';
import { valuesIn } from '../values-in';
import { inOrder, ranksWritten } from './ranks';

export const STEPS = 100_000;
export const SLOTS = 32;
export const DECK = deck(32);
export const RANKS = [...new Set(DECK.map(({ rank }) => rank))];

/** How one copy writes its cards. */
export interface Convention {
  /** From the seven to the ace. */
  readonly ranks: readonly Value[];
  readonly suits: readonly Value[];
  /** What `genere_jeux` returns after the two piles. */
  readonly extras: readonly Value[];
  readonly review?: Text;
}

const HANDOUT: Convention = {
  ranks: RANKS.map((rank) => formatRank(rank, 'bataille')),
  suits: ['Carreau', 'Coeur', 'Pique', 'Trèfle'],
  extras: [],
};

/** The handout's cards, unless `genere_jeux` deals others or, failing that, the copy spells others. */
export async function conventions(probe: Probe): Promise<Convention[]> {
  const [{ result }] = await probe.callAll([{ name: 'genere_jeux', steps: STEPS }]);
  const parts = isSequence(result) ? result : [];
  const cards = parts.slice(0, 2).flatMap(cardsIn);
  const extras = parts.slice(2);
  const [dealtRanks, dealtSuits] = [0, 1].map((part) => [
    ...new Set(cards.map((card) => card[part])),
  ]);
  const hasOwnSuits =
    dealtSuits.length === 4 && dealtSuits.some((suit) => !HANDOUT.suits.includes(suit));
  const suits = hasOwnSuits
    ? dealtSuits.sort((a, b) => (repr(a) < repr(b) ? -1 : 1))
    : HANDOUT.suits;
  const own = (ranks: readonly Value[]): Convention => {
    const review = {
      fr: `Les valeurs des cartes ne sont pas celles de l’énoncé : ${repr(ranks)}.`,
      en: `The ranks are not those of the statement: ${repr(ranks)}.`,
    };
    return { ranks, suits, extras, review };
  };
  const usual = { ...HANDOUT, suits, extras };
  if (HANDOUT.ranks.every((rank) => dealtRanks.includes(rank))) return [usual];
  const dealt = inOrder(dealtRanks);
  if (dealt) return [own(dealt), HANDOUT];
  const written = ranksWritten([...dealtRanks, ...valuesIn(probe.program)]);
  return [usual, ...written.filter((ranks) => !equal(ranks, HANDOUT.ranks)).map(own)];
}

export const valueOf = ({ rank, suit }: Card, { ranks, suits }: Convention): Value =>
  tuple(ranks[RANKS.indexOf(rank)], suits[SUITS.indexOf(suit)]);

/** A pile as the handout stores it: 32 slots, bottom card first. */
export const arrayOf = (pile: Pile, convention: Convention): Value[] =>
  toFixedArray(pile, SLOTS).cards.map((card) => card && valueOf(card, convention));

/** The same, as short Python source. */
export const sourceOf = (pile: Pile, convention: Convention): string =>
  `${repr(pile.map((card) => valueOf(card, convention)))} + [None] * ${SLOTS - pile.length}`;

export function isCard(value: Value): value is readonly Value[] {
  return (
    isSequence(value) &&
    value.length === 2 &&
    typeof value[1] === 'string' &&
    value[0] !== null &&
    typeof value[0] !== 'object'
  );
}

export const cardsIn = (pile: Value): (readonly Value[])[] =>
  isSequence(pile) ? pile.filter(isCard) : [];

/** Whether they are the same cards, in any order. */
export function sameCards(got: readonly Value[], wanted: readonly Value[]): boolean {
  return (
    got.length === wanted.length && wanted.every((card) => got.some((other) => equal(card, other)))
  );
}

export const drawn = (cards: readonly Card[]): string =>
  cards.map(({ rank, suit }) => formatRank(rank, 'bataille') + suitSymbol(suit)).join(' ') || '∅';

/** Piles, top card first, each after its label. */
export function pictureOf(piles: Readonly<Record<string, Pile>>): Text {
  const lines = Object.entries(piles).map(([name, pile]) => `${name}  ${drawn(pile.toReversed())}`);
  return {
    fr: [...lines, '(la carte du dessus est à gauche)'].join('\n'),
    en: [...lines, '(the top card is on the left)'].join('\n'),
  };
}

export const CARDS_LOST = {
  id: 'cards-lost-or-duplicated',
  name: { fr: 'cartes perdues ou dupliquées', en: 'cards lost or duplicated' },
};

/** Two piles from their ranks, written top card first: `player`'s, then the other's. Suits are drawn. */
export function dealOf(
  ranks: readonly [string, string],
  player: Player,
  random: Random,
): ByPlayer<Pile> {
  const stock = random.sample(DECK, DECK.length);
  const take = (letter: string): Pile =>
    stock.splice(
      stock.findIndex(({ rank }) => formatRank(rank, 'bataille') === letter),
      1,
    );
  const [own, other] = ranks.map((pile) => pile.split('').flatMap(take).reverse());
  return player === 1 ? { 1: own, 2: other } : { 1: other, 2: own };
}
