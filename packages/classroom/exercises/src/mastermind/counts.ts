import type { Case, Task } from '@nsi/grader';
import { feedback, type Code } from '@nsi/mastermind';
import type { Random } from '@nsi/rng';
import { range } from '../range';

type Pair = readonly [secret: Code, guess: Code];

interface Comparison extends Case {
  readonly args: Pair;
}

export const drawCode = (pegs: number, colours: number, random: Random): Code =>
  range(pegs).map(() => random.randrange(colours));

/** Secrets and guesses. Few colours make many duplicates, where the mistakes are. */
export function drawPairs(random: Random): Pair[] {
  const drawn = (count: number, pegs: number, colours: number): Pair[] =>
    range(count).map(() => [drawCode(pegs, colours, random), drawCode(pegs, colours, random)]);
  const guesses = ['0125', '1250', '0152', '0123', '3125', '3434', '0000', '1100', '5555'];
  return [
    ...guesses.map((guess): Pair => [[0, 1, 2, 5], Array.from(guess, Number)]),
    ...guesses.map((guess): Pair => [Array.from(guess, Number), [0, 0, 1, 1]]),
    ...['01234', '67012', '70167'].map((guess): Pair => [
      [6, 7, 0, 1, 2],
      Array.from(guess, Number),
    ]),
    ...drawn(20, 4, 3),
    ...drawn(12, 4, 6),
    ...drawn(6, 3, 3),
    ...drawn(6, 5, 8),
    ...drawn(6, 6, 4),
  ];
}

const hasDuplicates = (code: Code): boolean => new Set(code).size < code.length;

export const bienPlaces: Task<Comparison> = {
  id: 'bien_places',
  points: 3,
  stage: 2,
  parameters: ['secret', 'essai'],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer le nombre de positions où les deux combinaisons, de même longueur, ont la même couleur. Ne pas les modifier.',
    en: 'Return the number of places where the two codes, of one length, have the same colour. Do not change them.',
  },
  example: '>>> bien_places([0, 1, 2, 3], [0, 0, 1, 1])\n1',
  cases: ({ random }) =>
    drawPairs(random).map((args) => ({ args, expected: feedback(...args).black })),
  mistakes: [
    {
      id: 'last-peg-skipped',
      name: { fr: 'dernier pion oublié', en: 'the last peg skipped' },
      when: ({ args: [secret, guess], result }) =>
        result === feedback(secret.slice(0, -1), guess.slice(0, -1)).black,
    },
    {
      id: 'fixed-size',
      name: { fr: 'longueur fixée à 4 pions', en: 'a length fixed at 4 pegs' },
      when: ({ args: [secret] }) => secret.length !== 4,
    },
  ],
};

export const malPlaces: Task<Comparison> = {
  id: 'mal_places',
  points: 6,
  stage: 2,
  parameters: ['secret', 'essai'],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer le nombre de pions de l’essai qui sont d’une bonne couleur, mais mal placés. Les pions bien placés sont d’abord mis de côté ; ensuite, chaque pion du secret ne compte que pour un seul pion de l’essai. Ne pas modifier les combinaisons.',
    en: 'Return the number of pegs of the guess that have a right colour in a wrong place. The well-placed pegs are set aside first; then each peg of the secret counts for only one peg of the guess. Do not change the codes.',
  },
  example: `
>>> mal_places([0, 1, 2, 3], [0, 0, 1, 1])
1
>>> mal_places([0, 1, 2, 3], [2, 1, 4, 0])
2`,
  cases: ({ random }) =>
    drawPairs(random).map((args) => ({ args, expected: feedback(...args).white })),
  mistakes: [
    {
      id: 'well-placed-counted',
      name: { fr: 'pions bien placés comptés aussi', en: 'well-placed pegs counted too' },
      when: ({ args, result }) => result === feedback(...args).black + feedback(...args).white,
    },
    {
      id: 'duplicates-counted-twice',
      name: { fr: 'couleurs en double comptées deux fois', en: 'duplicate colours counted twice' },
      when: ({ args, result }) =>
        args.some(hasDuplicates) && Number(result) > feedback(...args).white,
    },
    {
      id: 'duplicates-miscounted',
      name: { fr: 'couleurs en double mal comptées', en: 'duplicate colours miscounted' },
      when: ({ args, result }) =>
        args.some(hasDuplicates) &&
        typeof result === 'number' &&
        result !== feedback(...args).white,
    },
  ],
};
