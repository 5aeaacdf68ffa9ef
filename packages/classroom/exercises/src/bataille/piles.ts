import type { Pile } from '@nsi/bataille';
import type { Text } from '@nsi/core';
import { equal, isSequence, repr, tuple } from '@nsi/grader';
import type { Case, Task, Trial, Value, Verdict } from '@nsi/grader';
import { byChance } from '../handout';
import { range } from '../range';
import {
  arrayOf,
  CARDS_LOST,
  cardsIn,
  DECK,
  pictureOf,
  sameCards,
  SLOTS,
  STEPS,
  valueOf,
} from './convention';
import type { Convention } from './convention';

const HALF = SLOTS / 2;

const NOT_32: Text = {
  fr: 'les cartes sont justes, mais un tableau n’a plus ses 32 cases.',
  en: 'the cards are right, but an array no longer has its 32 slots.',
};
const FIXED_SIZE: Text = {
  fr: 'Un tas est un tableau de 32 cases exactement, dont les cases vides valent None.',
  en: 'A pile is an array of exactly 32 slots, in which the empty ones are None.',
};

const isPadded = (pile: Value, count: number): boolean =>
  isSequence(pile) && pile.every((slot, index) => (slot === null) === index >= count);

function judgeDeal({ result }: Trial, convention: Convention, earlier: readonly Trial[]): Verdict {
  const piles = isSequence(result) ? result.slice(0, 2) : [];
  if (piles.length !== 2 || !piles.every(isSequence)) {
    const message = { fr: 'Il faut renvoyer les deux tas.', en: 'The two piles must be returned.' };
    return { passed: false, message };
  }
  const deck = DECK.map((card) => valueOf(card, convention));
  const cards = piles.flatMap(cardsIn);
  const [first, second] = piles.map((pile) => cardsIn(pile).length);
  const distinct = deck.filter((card) => cards.some((other) => equal(card, other))).length;
  if (!sameCards(cards, deck) || first !== HALF) {
    return {
      passed: false,
      message: {
        fr: 'Chaque joueur doit recevoir 16 cartes, et chaque carte du jeu doit être distribuée une fois.',
        en: 'Each player must get 16 cards, and each card of the deck must be dealt once.',
      },
      expected: { fr: '16 et 16 cartes, les 32 du jeu', en: '16 and 16 cards, all 32 of the deck' },
      got: {
        fr: `${first} et ${second} cartes, dont ${distinct} cartes du jeu différentes`,
        en: `${first} and ${second} cards, with ${distinct} different cards of the deck`,
      },
    };
  }
  const arePadded = piles.every((pile) => isPadded(pile, HALF));
  if (!arePadded || piles.some((pile) => pile.length !== SLOTS)) {
    const expected = {
      fr: 'dans chaque tas, 16 cartes puis 16 fois None',
      en: 'in each pile, 16 cards then 16 times None',
    };
    return { passed: false, message: FIXED_SIZE, expected, ...(arePadded && { review: NOT_32 }) };
  }
  // A deck that is shuffled once, outside the function, always gives the same deal but no regular one.
  const places = cards.map((card) => deck.findIndex((other) => equal(card, other)));
  const strides = new Set(places.slice(1).map((place, index) => place - places[index]));
  if (strides.size > 6 || !earlier.some((trial) => equal(trial.result, result))) {
    const review = {
      fr: 'elle renvoie plus que les deux tas.',
      en: 'it returns more than the two piles.',
    };
    return { passed: true, ...(convention.extras.length > 0 && { review }) };
  }
  return {
    passed: false,
    message: { fr: 'Les cartes doivent être mélangées.', en: 'The cards must be shuffled.' },
    expected: { fr: 'des cartes en désordre', en: 'cards in no order' },
    review: {
      fr: 'la donne est complète, mais pas mélangée.',
      en: 'the deal is whole, but not shuffled.',
    },
    check: `resultat[0][:16] != ${repr(piles[0].slice(0, HALF))}`,
  };
}

export const genereJeux: Task<Case, Convention> = {
  id: 'genere_jeux',
  points: 3,
  parameters: [],
  steps: STEPS,
  statement: {
    fr: 'Mélanger les 32 cartes et renvoyer les deux tas : chacun a 16 cartes, puis 16 fois None.',
    en: 'Shuffle the 32 cards and return the two piles: each has 16 cards, then 16 times None.',
  },
  example: byChance(`
>>> jeu1, jeu2 = genere_jeux()
>>> dessus = jeu1[15]  # … ('Q', 'Pique')
>>> len(jeu1), jeu1.count(None), jeu1[16]
(32, 16, None)`),
  free: {
    fr: 'la façon de distribuer. Pour mélanger une liste : from random import shuffle.',
    en: 'the way to deal. To shuffle a list: from random import shuffle.',
  },
  cases: ({ convention }) =>
    range(12).map(() => ({
      args: [],
      expected: tuple(
        arrayOf(DECK.slice(0, HALF), convention),
        arrayOf(DECK.slice(HALF), convention),
      ),
      check:
        'resultat is not None and all(jeu[16:] == [None] * 16 for jeu in resultat[:2]) ' +
        'and len(set(resultat[0][:16] + resultat[1][:16]) - {None}) == 32',
    })),
  judge: (trial, { convention, earlier }) => judgeDeal(trial, convention, earlier),
  mistakes: [
    {
      ...CARDS_LOST,
      when({ result }) {
        const cards = isSequence(result) ? result.flatMap(cardsIn).map(repr) : [];
        return cards.length > 0 && (cards.length !== SLOTS || new Set(cards).size !== SLOTS);
      },
    },
  ],
};

interface Change extends Case {
  readonly pile: Pile;
  /** The array as the call must leave it. */
  readonly left: readonly Value[];
}

function judgeChange({ result, expected = null, left, args, argsAfter }: Trial<Change>): Verdict {
  if (!equal(result, expected)) return { passed: false, check: `resultat == ${repr(expected)}` };
  const [array] = argsAfter;
  if (equal(array, left)) return { passed: true };
  const count = cardsIn(left).length;
  const shown = (slots: Value): string => {
    const used = isSequence(slots)
      ? slots.slice(0, slots.findLastIndex((slot) => slot !== null) + 1)
      : [];
    return `jeu = ${repr(used)} + [None] * ${(isSequence(slots) ? slots.length : 0) - used.length}`;
  };
  const verdict = {
    passed: false,
    expected: shown(left),
    got: shown(array),
    check: shown(left).replace('=', '=='),
  };
  if (isSequence(array) && equal(array.slice(0, count), left.slice(0, count))) {
    if (isPadded(array, count)) return { ...verdict, message: FIXED_SIZE, review: NOT_32 };
    if (equal(array, args[0])) {
      const message = {
        fr: 'La case de la carte jouée doit reprendre la valeur None.',
        en: 'The slot of the card played must go back to None.',
      };
      const review = {
        fr: 'le résultat est juste, mais la carte jouée reste dans le tableau.',
        en: 'the result is right, but the card played stays in the array.',
      };
      return { ...verdict, message, review };
    }
  }
  const message = {
    fr: 'Le résultat est juste, mais pas le tas après l’appel.',
    en: 'The result is right, but the pile after the call is not.',
  };
  return { ...verdict, message };
}

const PLAYED = `
>>> jeu = [("7", "Pique"), ("K", "Coeur")] + [None] * 30`;

const shared = {
  mutates: true,
  steps: STEPS,
  judge: judgeChange,
  picture: ({ pile }: Change) => pictureOf({ jeu: pile }),
  mistakes: [
    {
      ...CARDS_LOST,
      when: ({ error, argsAfter, left }: Trial<Change>) =>
        !error && !sameCards(cardsIn(argsAfter[0]), cardsIn(left)),
    },
  ],
};

export const jouerCarte: Task<Change, Convention> = {
  ...shared,
  id: 'jouer_carte',
  points: 2.5,
  parameters: ['jeu', 'sommet'],
  statement: {
    fr: 'Retirer la carte du dessus du tas, dont la case redevient None. Renvoyer cette carte et le nouveau sommet.',
    en: 'Take the top card off the pile, leaving None in its slot. Return that card and the new sommet.',
  },
  example: `${PLAYED}
>>> jouer_carte(jeu, 1)
(('K', 'Coeur'), 0)
>>> jeu[:3]
[('7', 'Pique'), None, None]`,
  cases: ({ random, convention }) =>
    range(SLOTS).map((top) => {
      const pile = random.sample(DECK, top + 1);
      const left = arrayOf(pile.slice(0, top), convention);
      const expected = tuple(valueOf(pile[top], convention), top - 1);
      const check = `resultat == ${repr(expected)}`;
      return { pile, left, args: [arrayOf(pile, convention), top], expected, check, size: top };
    }),
};

export const insererCarte: Task<Change, Convention> = {
  ...shared,
  id: 'inserer_carte',
  points: 3,
  parameters: ['jeu', 'carte', 'sommet'],
  statement: {
    fr: 'Placer la carte sous le tas, à l’indice 0, en décalant les autres. Renvoyer le nouveau sommet.',
    en: 'Put the card under the pile, at index 0, moving the others up. Return the new sommet.',
  },
  example: `${PLAYED}
>>> inserer_carte(jeu, ("A", "Trèfle"), 1)
2
>>> jeu[:4]
[('A', 'Trèfle'), ('7', 'Pique'), ('K', 'Coeur'), None]
>>> len(jeu)
32`,
  cases: ({ random, convention }) =>
    range(SLOTS).map((count) => {
      const cards = random.sample(DECK, count + 1);
      const pile = cards.slice(1);
      const args = [arrayOf(pile, convention), valueOf(cards[0], convention), count - 1];
      const check = `resultat == ${count}`;
      return { pile, left: arrayOf(cards, convention), args, expected: count, check, size: count };
    }),
};
