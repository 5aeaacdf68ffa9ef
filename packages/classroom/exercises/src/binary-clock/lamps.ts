import { lamps, readLamps, toBinary, toText, type Lamps } from '@nsi/binary-clock';
import { isGameError } from '@nsi/core';
import { equal, isSequence, tuple, type Case, type Task, type Value } from '@nsi/grader';
import { formatGrid, transpose } from '@nsi/grid';
import type { Random } from '@nsi/rng';
import { range } from '../range';

interface Lighting extends Case {
  readonly args: readonly [hours: number, minutes: number, seconds: number];
  readonly expected: Lamps;
}

interface Reading extends Case {
  readonly args: readonly [Lamps];
}

/** The ends of the day, every units digit in every part, and times at random. */
const drawTimes = (random: Random): Lighting['args'][] => [
  [0, 0, 0],
  [0, 0, 1],
  [23, 59, 59],
  [20, 40, 10],
  ...range(10).map((n): Lighting['args'] => [10 + n, 20 + ((n + 1) % 10), 30 + ((n + 2) % 10)]),
  ...range(16).map((): Lighting['args'] => [
    random.randrange(24),
    random.randrange(60),
    random.randrange(60),
  ]),
];

const lampsAt = ([hours, minutes, seconds]: Lighting['args']): Lamps =>
  lamps({ hours, minutes, seconds });

/** A column for each hexadecimal digit, so that impossible times can be written too. */
const lampsShowing = (digits: string): Lamps =>
  Array.from(digits, (digit) => Array.from(toBinary(parseInt(digit, 16), 4), (bit) => bit === '1'));

const upsideDown = (columns: Lamps): Lamps => columns.map((column) => column.toReversed());

/** Each is impossible for one reason only. */
const IMPOSSIBLE =
  '240000 300000 800000 006000 008000 000060 000080 0a0000 1b0000 000a00 002f00 00000a 00003c';

function timeOn(columns: Lamps): Value {
  try {
    const { hours, minutes, seconds = 0 } = readLamps(columns);
    return tuple(hours, minutes, seconds);
  } catch (error) {
    if (isGameError(error) && error.code === 'bad-time') return null;
    throw error;
  }
}

export const allumeLampes: Task<Lighting> = {
  id: 'allume_lampes',
  points: 5,
  stage: 2,
  parameters: ['heures', 'minutes', 'secondes'],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer la liste des six colonnes de l’horloge à cette heure.',
    en: 'Return the list of the six columns of the clock at this time.',
  },
  example: `
>>> colonnes = allume_lampes(17, 39, 56)
>>> colonnes[1]
[False, True, True, True]
>>> montre(colonnes)
8 . . . # . .
4 . # . . # #
2 . # # . . #
1 # # # # # .`,
  cases: ({ random }) => drawTimes(random).map((args) => ({ args, expected: lampsAt(args) })),
  picture: ({ args: [hours, minutes, seconds] }) => toText({ hours, minutes, seconds }),
  mistakes: [
    {
      id: 'bits-reversed',
      name: { fr: 'bits écrits à l’envers', en: 'bits written backwards' },
      when: ({ result, expected }) => equal(result, upsideDown(expected)),
    },
    {
      id: 'zero-string-true',
      name: { fr: 'caractère "0" pris pour vrai', en: 'the character "0" taken as true' },
      when: ({ result }) => equal(result, lampsShowing('ffffff')),
    },
    {
      id: 'shared-rows',
      name: { fr: 'colonnes qui sont une seule liste', en: 'columns that are one shared list' },
      when: ({ result }) =>
        isSequence(result) && result.length === 6 && result.every((item) => equal(item, result[0])),
    },
  ],
};

export const lireHeure: Task<Reading> = {
  id: 'lire_heure',
  points: 5,
  stage: 2,
  parameters: ['colonnes'],
  statement: {
    fr: 'Renvoyer le triplet d’entiers (heures, minutes, secondes) qu’affichent ces six colonnes, sans les modifier. Renvoyer None si une colonne dépasse 9, si les heures dépassent 23, ou si les minutes ou les secondes dépassent 59.',
    en: 'Return the triple of integers (hours, minutes, seconds) that these six columns show, without changing them. Return None if a column is over 9, the hours are over 23, or the minutes or seconds are over 59.',
  },
  example: `
>>> lire_heure([[False, False, False, True]] * 6)
(11, 11, 11)
>>> print(lire_heure([[False, False, True, True]] * 6))  # 33:33:33
None`,
  cases: ({ random }) =>
    [...drawTimes(random).map(lampsAt), ...IMPOSSIBLE.split(' ').map(lampsShowing)].map(
      (columns) => ({
        args: [columns],
        expected: timeOn(columns),
        size: columns.flat().filter(Boolean).length,
      }),
    ),
  picture: ({ args: [columns] }) =>
    formatGrid(
      transpose(columns),
      (isLit, { row, column }) => (column === 0 ? `${8 >> row}  ` : '') + (isLit ? '●' : '○'),
      ' ',
    ),
  mistakes: [
    {
      id: 'impossible-time-accepted',
      name: { fr: 'heure impossible acceptée', en: 'an impossible time accepted' },
      when: ({ expected, result }) => expected === null && isSequence(result),
    },
    {
      id: 'bits-reversed',
      name: { fr: 'poids des lampes inversés', en: 'the weights of the lamps reversed' },
      when: ({ args: [columns], result, error }) =>
        !error && equal(result, timeOn(upsideDown(columns))),
    },
  ],
};
