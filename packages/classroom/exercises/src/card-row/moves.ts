import { cardValue, drawRow, formatRow, takeCard, type Row } from '@nsi/card-row';
import { deck, formatRank, type Card } from '@nsi/cards';
import type { Text } from '@nsi/core';
import { equal, isSequence, repr, type Case, type Task, type Value } from '@nsi/grader';
import type { Random } from '@nsi/rng';
import { both } from '../both';
import { range } from '../range';
import { ACE_HIGH, aceHighValue, pythonCard } from './card';

/** The cards that remain, and how many have been taken on each side. */
interface Table {
  readonly row: Row;
  readonly left: number;
  readonly right: number;
}

const holes = (count: number): null[] => range(count).map(() => null);

const arrayOf = ({ row, left, right }: Table): Value[] => [
  ...holes(left),
  ...row.map(pythonCard),
  ...holes(right),
];

/** Every state of a row of four cards, then ten cards at each turn of a game. */
function drawTables(random: Random): Table[] {
  const table = (left: number, count: number, right: number): Table => {
    return { row: drawRow({ seed: random.getrandbits(32), count }), left, right };
  };
  return [
    ...range(4).flatMap((left) =>
      range(4 - left).map((right) => table(left, 4 - left - right, right)),
    ),
    ...range(20).map((turn) => {
      const taken = turn % 10;
      const left = random.randint(0, taken);
      return table(left, 10 - taken, taken - left);
    }),
  ];
}

const picture = ({ row, left, right }: Table): Text =>
  both((locale) => '[  ] '.repeat(left) + formatRow(row, locale) + ' [  ]'.repeat(right));

const HOLES_IGNORED = {
  id: 'taken-cards-ignored',
  name: { fr: 'cartes déjà prises non prévues', en: 'no care for the cards already taken' },
  when: ({ left, right }: Table): boolean => left + right > 0,
};

export const prendreCarte: Task<Case & Table> = {
  id: 'prendre_carte',
  points: 5,
  stage: 2,
  parameters: ['rangee', 'cote'],
  steps: 50_000,
  statement: {
    fr: 'Prendre la carte restante la plus à gauche si cote vaut "G", la plus à droite s’il vaut "D" : la remplacer par None dans la rangée, et la renvoyer. Il reste au moins une carte.',
    en: 'Take the leftmost card that remains if cote is "G", the rightmost if it is "D": replace it with None in the row, and return it. At least one card remains.',
  },
  example: `
>>> rangee = [None, ("7", "Pique"), ("R", "Coeur")]
>>> prendre_carte(rangee, "G")
('7', 'Pique')
>>> rangee
[None, None, ('R', 'Coeur')]`,
  cases: ({ random }) =>
    drawTables(random).flatMap((table) =>
      (['left', 'right'] as const).map((side) => {
        const { card, row } = takeCard(table.row, side);
        const letter = side === 'left' ? 'G' : 'D';
        return {
          ...table,
          args: [arrayOf(table), letter],
          after: [arrayOf({ ...table, row, [side]: table[side] + 1 }), letter],
          expected: pythonCard(card),
        };
      }),
    ),
  picture,
  mistakes: [
    {
      id: 'row-shortened',
      name: { fr: 'tableau raccourci', en: 'the array shortened' },
      when: ({ argsAfter: [after], row, left, right }) =>
        isSequence(after) && after.length < left + row.length + right,
    },
    {
      id: 'card-left-in-place',
      name: { fr: 'carte laissée dans la rangée', en: 'the card left in the row' },
      when: ({ args, argsAfter, result, expected = null }) =>
        equal(result, expected) && equal(args, argsAfter),
    },
    {
      id: 'first-slot-skipped',
      name: { fr: 'indice 0 oublié en partant de la droite', en: 'index 0 missed from the right' },
      when: ({ args: [, letter], row, left }) => letter === 'D' && row.length === 1 && left === 0,
    },
    HOLES_IGNORED,
  ],
};

/** The ends whose card is the higher by this measure: both, if they are level. */
function higherEnds(row: Row, measure: (card: Card) => number | string): Value[] {
  const [left, right] = [row[0], row[row.length - 1]].map(measure);
  return [...(left >= right ? ['G'] : []), ...(right >= left ? ['D'] : [])];
}

export const choixOrdinateur: Task<Case & Table> = {
  id: 'choix_ordinateur',
  points: 4,
  stage: 2,
  parameters: ['rangee'],
  steps: 50_000,
  statement: {
    fr: 'L’ordinateur choisit, des deux cartes qu’il peut prendre, celle qui vaut le plus de points. Renvoyer son côté, "G" ou "D", sans modifier la rangée ; à égalité, les deux conviennent. Il reste au moins une carte.',
    en: 'Of the two cards that it may take, the computer chooses the one worth more points. Return its side, "G" (left) or "D" (right), without changing the row; in a tie, both are right. At least one card remains.',
  },
  example: `
>>> choix_ordinateur([("A", "Pique"), ("R", "Coeur"), ("7", "Coeur"), None])
'D'`,
  cases: ({ random }) => {
    const [diamonds, hearts] = [deck(32).slice(0, 8), deck(32).slice(8, 16)];
    const pairs = diamonds.flatMap((a) => hearts.map((b) => ({ row: [a, b], left: 0, right: 0 })));
    const tables = drawTables(random).flatMap((table) => [
      table,
      { ...table, row: table.row.toReversed() },
    ]);
    return [...pairs, ...tables].map((table) => {
      const ends = higherEnds(table.row, cardValue);
      const check = `resultat in ${repr(ends)}`;
      return { ...table, args: [arrayOf(table)], expected: ends[0], check };
    });
  },
  judge: ({ row, result }) => higherEnds(row, cardValue).includes(result),
  picture,
  mistakes: [
    HOLES_IGNORED,
    { ...ACE_HIGH, when: ({ row, result }) => higherEnds(row, aceHighValue).includes(result) },
    {
      id: 'ranks-as-strings',
      name: { fr: 'valeurs comparées comme des chaînes', en: 'ranks compared as strings' },
      when: ({ row, result }) =>
        higherEnds(row, ({ rank }) => formatRank(rank, 'french')).includes(result),
    },
  ],
};
