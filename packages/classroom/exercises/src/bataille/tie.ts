import { init, step, type Pile } from '@nsi/bataille';
import { PLAYERS, type ByPlayer, type Player } from '@nsi/core';
import { equal, isSequence, repr, tuple } from '@nsi/grader';
import type { Task, Trial, Value, Verdict } from '@nsi/grader';
import {
  arrayOf,
  CARDS_LOST,
  dealOf,
  pictureOf,
  sameCards,
  sourceOf,
  STEPS,
  valueOf,
} from './convention';
import type { Convention } from './convention';
import { bindings } from './decks';
import { judgeWinner, type Won } from './winner';

interface Tie extends Won {
  /** With the two tied cards still on top. */
  readonly piles: ByPlayer<Pile>;
  readonly tops: readonly number[];
  readonly laid: readonly Value[];
  /** What lies under the cards that get laid. */
  readonly rest: readonly (readonly Value[])[];
}

/** Nobody comes near running out of cards, which the handout leaves open. */
const TIES = [
  ['78KJQ', '7Q9DDJ'],
  ['87ADJ9', '8KD77'],
  ['J9KDD', 'J9Q87A'],
  ['A7D88K', 'AJ9QQ'],
  ['KK8JJ', 'KK799D'],
  ['9A8KQ7J', '978AJDDQ'],
  ['Q7DJA889', 'Q7D9K8J'],
  ['77D8KAJ99A', '7JD8KQ9QQ'],
  ['JAQ7788KKDD99AQJ', 'J799887JAAKKQQDD'],
] as const;

const IS_PILE = /jeu|tas|main|paquet|pile|deck/i;

/** The handout's order, unless the function also takes the piles. */
function argumentsFor(parameters: readonly string[], [cards, tops, piles]: Value[][]): Value[] {
  const named = parameters.filter((name) => IS_PILE.test(name) && !/^s|carte/i.test(name));
  if (parameters.length !== 6 || named.length !== 2) return [...cards, ...tops];
  const sourceFor = (name: string): Value[] =>
    /^c/i.test(name) ? cards : /^s/i.test(name) || !IS_PILE.test(name) ? tops : piles;
  return parameters.map((name) => sourceFor(name).shift() ?? null);
}

const laidIn = (result: Value): Value[] =>
  isSequence(result) && isSequence(result[2]) ? result[2].filter((slot) => slot !== null) : [];

const winnerIn = (result: Value): Value => (isSequence(result) ? (result[3] ?? null) : null);

function judge(trial: Trial<Tie>, earlier: readonly Trial<Tie>[]): Verdict {
  const { result, tops, laid, rest, inspected, args } = trial;
  if (!isSequence(result) || result.length !== 4) {
    const message = {
      fr: 'Il faut renvoyer les deux sommets, les cartes posées et le gagnant.',
      en: 'The two sommets, the cards laid and the winner must be returned.',
    };
    return { passed: false, message };
  }
  if (!equal(result.slice(0, 2), tops)) {
    const message = {
      fr: 'Les sommets sont faux : à chaque égalité, chacun pose une carte à l’envers puis une à l’endroit, et ne ramasse rien.',
      en: 'The sommets are wrong: at each tie, each player lays one card face down then one face up, and picks nothing up.',
    };
    const [expected, got] = [tops, result.slice(0, 2)].map((pair) => repr(tuple(...pair)));
    return { passed: false, message, expected, got };
  }
  if (!sameCards(laidIn(result), laid)) {
    const message = {
      fr: 'Il faut renvoyer toutes les cartes posées, y compris les deux premières, dans n’importe quel ordre.',
      en: 'All the cards laid must be returned, the first two included, in any order.',
    };
    const check = `len(resultat[2]) - resultat[2].count(None) == ${laid.length} and set(resultat[2]) >= ${repr(new Set(laid))}`;
    return { passed: false, message, expected: repr(laid), got: repr(result[2]), check };
  }
  const piles = isSequence(inspected) ? inspected : [];
  const isUntouched = (cards: readonly Value[], side: number): boolean =>
    isSequence(piles[side]) && equal(piles[side].slice(0, cards.length), cards);
  if (!rest.every(isUntouched)) {
    const message = {
      fr: 'La fonction ne doit pas insérer les cartes gagnées : c’est le rôle de partie.',
      en: 'The function must not insert the cards won: that is for partie to do.',
    };
    const check = rest.map((cards, side) => `_jeux[${side}][0] == ${repr(cards[0])}`).join(' and ');
    return { passed: false, message, expected: repr(rest), got: repr(inspected), check };
  }
  const verdict = judgeWinner(trial, earlier, winnerIn, '[3]');
  const review = {
    fr: 'elle reçoit les tas en paramètres, contrairement à l’énoncé.',
    en: 'it takes the piles as parameters, unlike the statement.',
  };
  return { ...verdict, ...(verdict.passed && args.length > 4 && { review }) };
}

export const tie: Task<Tie, Convention, string> = {
  id: 'bataille',
  points: 4,
  stage: 3,
  parameters: ['carte1', 'carte2', 'sommet1', 'sommet2'],
  mutates: true,
  steps: STEPS,
  statement: {
    fr: 'Les deux cartes jouées ont la même valeur. Tant que l’égalité dure, chacun pose une carte à l’envers puis une à l’endroit, prises dans les tas globaux jeu1 et jeu2. Renvoyer les deux nouveaux sommets, la liste de toutes les cartes posées (les deux premières comprises) et le nom du gagnant, sans insérer les cartes.',
    en: 'The two cards played have the same rank. While the tie lasts, each player lays one card face down then one face up, from the global piles jeu1 and jeu2. Return the two new sommets, the list of all the cards laid (the first two included) and the winner’s name, without inserting the cards.',
  },
  example: `
>>> jeu1 = [("8", "Pique"), ("A", "Coeur"), ("7", "Coeur")] + [None] * 29
>>> jeu2 = [("J", "Pique"), ("Q", "Coeur"), ("K", "Coeur")] + [None] * 29
>>> s1, s2, posees, gagnant = bataille(("9", "Coeur"), ("9", "Pique"), 2, 2)
>>> s1, s2, gagnant
(0, 0, 'joueur 1')
>>> [carte[0] for carte in posees]
['9', '9', '7', 'K', 'A', 'Q']`,
  free: { fr: 'l’ordre des cartes posées.', en: 'the order of the cards laid.' },
  variants: ({ program }) => [
    ...new Set([...bindings(program, ['bataille'], true), 'jeu1, jeu2 = _jeux']),
  ],
  cases: ({ random, convention, variant, program }) =>
    TIES.flatMap((ranks) =>
      PLAYERS.map((player) => {
        const piles = dealOf(ranks, player, random);
        const won = firstTrick(piles);
        const [winner, each] = [(won?.player ?? player) as Player, (won?.count ?? 0) / 2];
        const sides = [piles[1], piles[2]];
        const values = sides.map((pile) => pile.map((card) => valueOf(card, convention)));
        const held = sides.map((pile) => pile.slice(0, -1));
        const tops = sides.map((pile) => pile.length - 1 - each);
        const laid = values.flatMap((cards) => cards.slice(-each).reverse());
        const args = argumentsFor(program.functions.get('bataille')?.parameters ?? [], [
          values.map((cards) => cards[cards.length - 1]),
          held.map((pile) => pile.length - 1),
          held.map((pile) => arrayOf(pile, convention)),
        ]);
        return {
          piles,
          winner,
          tops,
          laid,
          args,
          rest: values.map((cards) => cards.slice(0, -each)),
          expected: tuple(...tops, laid, `joueur ${winner}`),
          setup: `_jeux = (\n${held.map((pile) => `    ${sourceOf(pile, convention)},\n`).join('')})\n${variant}`,
          inspect: '_jeux',
          check: `resultat is not None and len(resultat) == 4 and list(resultat[:2]) == ${repr(tops)}`,
          size: values.flat().length,
        };
      }),
    ),
  judge: (trial, { earlier }) => judge(trial, earlier),
  picture: ({ piles }) => pictureOf({ 'carte1, jeu1': piles[1], 'carte2, jeu2': piles[2] }),
  mistakes: [
    {
      id: 'second-tie-missed',
      name: { fr: 'deuxième égalité de suite mal gérée', en: 'a second tie in a row mishandled' },
      when: ({ laid, result }) => laid.length > 6 && laidIn(result).length === 6,
    },
    {
      id: 'no-face-down-card',
      name: { fr: 'carte à l’envers oubliée', en: 'no card laid face down' },
      when: ({ piles, result }) =>
        laidIn(result).length >= 4 && laidIn(result).length === firstTrick(piles, 0)?.count,
    },
    {
      ...CARDS_LOST,
      when: ({ result, laid, tops }) =>
        isSequence(result) && equal(result.slice(0, 2), tops) && !sameCards(laidIn(result), laid),
    },
  ],
};

/** Who takes it, and how many cards, if each tie lays this many face down. */
function firstTrick(
  piles: ByPlayer<Pile>,
  faceDown = 1,
): { player: number; count: number } | undefined {
  return step(init({ piles, faceDown }), null).events.find((event) => event.type === 'trick-won');
}
