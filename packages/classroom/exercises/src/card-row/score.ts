import { cardValue, drawRow, formatRow, leader, totalValue, type Row } from '@nsi/card-row';
import { deck, type Card } from '@nsi/cards';
import type { Case, Task } from '@nsi/grader';
import type { Random } from '@nsi/rng';
import { both } from '../both';
import { range } from '../range';
import { ACE_HIGH, pythonCard } from './card';

interface Ending extends Case {
  readonly hands: readonly [Row, Row];
}

export const valeurCarte: Task<Case & { readonly card: Card }> = {
  id: 'valeur_carte',
  points: 3,
  parameters: ['carte'],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer le nombre entier de points que vaut la carte : 1 pour l’as, de 2 à 10 pour les cartes numérotées, 11 pour le valet, 12 pour la dame et 13 pour le roi.',
    en: 'Return the whole number of points that the card is worth: 1 for the ace, 2 to 10 for the numbered cards, 11 for the jack (V), 12 for the queen (D) and 13 for the king (R).',
  },
  example: '>>> valeur_carte(("D", "Coeur"))\n12\n>>> valeur_carte(("A", "Pique"))\n1',
  cases: deck(52).map((card) => ({ args: [pythonCard(card)], expected: cardValue(card), card })),
  mistakes: [
    { ...ACE_HIGH, when: ({ card, result }) => card.rank === 'A' && Number(result) > 13 },
    {
      id: 'string-for-number',
      name: { fr: 'chaîne renvoyée à la place d’un nombre', en: 'a string in place of a number' },
      when: ({ card, result }) => result === String(cardValue(card)),
    },
    {
      id: 'low-cards-forgotten',
      name: { fr: 'cartes de 2 à 6 oubliées', en: 'the cards from 2 to 6 left out' },
      when: ({ card }) => Number(card.rank) < 7,
    },
  ],
};

/** Pairs of hands of these sizes, the closest scores first. */
function drawHands(first: number, second: number, random: Random): [Row, Row][] {
  const gap = ([a, b]: [Row, Row]): number => Math.abs(totalValue(a) - totalValue(b));
  return range(40)
    .map(() => drawRow({ seed: random.getrandbits(32), count: first + second }))
    .map((row): [Row, Row] => [row.slice(0, first), row.slice(first)])
    .sort((a, b) => gap(a) - gap(b));
}

const hand = (...ranks: Card['rank'][]): Row => ranks.map((rank) => ({ rank, suit: 'hearts' }));
const inSpades = (cards: Row): Row => cards.map(({ rank }) => ({ rank, suit: 'spades' }));

/** Level scores, a lead of one point, an ace, and a lead with fewer cards. */
const CLOSE_CALLS = [
  [hand('9'), hand('9')],
  [hand('10'), hand('9')],
  [hand('7'), hand('A')],
  [hand('7', 'K'), hand('10', '9')],
  [hand('7', 'K'), hand('8', 'Q')],
  [hand('K'), hand('7', 'A')],
  [hand('7', 'A'), hand('8')],
].map(([a, b]) => [a, inSpades(b)]);

export const gagnant: Task<Ending> = {
  id: 'gagnant',
  points: 4,
  parameters: ['cartes1', 'cartes2'],
  steps: 50_000,
  statement: {
    fr: 'Les deux listes contiennent les cartes ramassées par le joueur 1 et par le joueur 2. Renvoyer le numéro de celui qui a le plus de points, 1 ou 2, ou bien 0 en cas d’égalité. Ne pas modifier les listes.',
    en: 'The two lists hold the cards taken by player 1 and by player 2. Return the number of the one with more points, 1 or 2, or else 0 for a tie. Do not change the lists.',
  },
  example: `
>>> gagnant([("A", "Pique"), ("9", "Coeur")], [("V", "Pique")])
2`,
  cases: ({ random }) =>
    [
      ...CLOSE_CALLS,
      ...drawHands(3, 2, random).slice(0, 6),
      ...drawHands(5, 5, random).filter((_, rank) => rank < 8 || rank % 8 === 7),
    ]
      .flatMap(([a, b]): Ending['hands'][] => [
        [a, b],
        [b, a],
      ])
      .map((hands) => ({
        args: hands.map((cards) => cards.map(pythonCard)),
        expected: leader({ 1: totalValue(hands[0]), 2: totalValue(hands[1]) }) ?? 0,
        hands,
      })),
  picture: ({ hands }) =>
    both((locale) =>
      hands.map((cards) => `${formatRow(cards, locale)} = ${totalValue(cards)}`).join('\n'),
    ),
  mistakes: [
    {
      id: 'tie-forgotten',
      name: { fr: 'égalité oubliée', en: 'no care for a tie' },
      when: ({ expected }) => expected === 0,
    },
    {
      id: 'last-card-only',
      name: { fr: 'seule la dernière carte est comptée', en: 'only the last card counted' },
      when: ({ hands: [a, b], result }) =>
        result === (leader({ 1: totalValue(a.slice(-1)), 2: totalValue(b.slice(-1)) }) ?? 0),
    },
  ],
};
