import { toBcd, toBinary } from '@nsi/binary-clock';
import { equal, isSequence, tuple, type Case, type Mistake, type Task } from '@nsi/grader';
import { range } from '../range';

interface Conversion extends Case {
  readonly args: readonly [number];
  readonly expected: string;
}

const REVERSED: Mistake<Conversion> = {
  id: 'bits-reversed',
  name: { fr: 'bits écrits à l’envers', en: 'bits written backwards' },
  when: ({ result, expected }) => result === Array.from(expected).reverse().join(''),
};

export const dizainesUnites: Task = {
  id: 'dizaines_unites',
  points: 2,
  parameters: ['nombre'],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer le couple d’entiers (chiffre des dizaines, chiffre des unités) d’un entier de 0 à 59.',
    en: 'Return the pair of integers (tens digit, units digit) of an integer from 0 to 59.',
  },
  example: '>>> dizaines_unites(47)\n(4, 7)\n>>> dizaines_unites(5)\n(0, 5)',
  cases: range(60).map((n) => ({ args: [n], expected: tuple(Math.floor(n / 10), n % 10) })),
  mistakes: [
    {
      id: 'not-rounded-down',
      name: { fr: 'division non arrondie vers le bas', en: 'a division not rounded down' },
      when: ({ args: [n], result }) =>
        [Number(n) / 10, Math.ceil(Number(n) / 10)].some(
          (tens) => isSequence(result) && Number(n) % 10 !== 0 && equal(result[0] ?? null, tens),
        ),
    },
    {
      id: 'single-digit',
      name: { fr: 'nombre à un seul chiffre non prévu', en: 'no care for a one-digit number' },
      when: ({ args: [n] }) => Number(n) < 10,
    },
  ],
};

export const enBinaire: Task<Conversion> = {
  id: 'en_binaire',
  points: 5,
  parameters: ['nombre'],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer l’écriture en base 2 d’un entier positif ou nul : une chaîne de "0" et de "1", sans zéro inutile à gauche. Zéro s’écrit "0".',
    en: 'Return an integer, 0 or more, written in base 2: a string of "0" and "1" with no needless zero on the left. Zero is written "0".',
  },
  example: ">>> en_binaire(13)\n'1101'\n>>> en_binaire(0)\n'0'",
  cases: ({ random }) =>
    [...range(18), 59, 63, 64, 255, 256, ...range(8).map(() => random.randint(18, 5000))].map(
      (n) => ({ args: [n], expected: toBinary(n), size: n }),
    ),
  mistakes: [
    {
      id: 'zero-forgotten',
      name: { fr: 'cas de zéro oublié', en: 'no care for zero' },
      when: ({ args: [n] }) => n === 0,
    },
    REVERSED,
    {
      id: 'number-for-string',
      name: { fr: 'nombre renvoyé à la place d’une chaîne', en: 'a number in place of a string' },
      when: ({ result, expected }) => result === Number(expected),
    },
  ],
};

export const enDcb: Task<Conversion> = {
  id: 'en_dcb',
  points: 3,
  parameters: ['chiffre'],
  steps: 50_000,
  statement: {
    fr: 'Renvoyer le code DCB d’un entier de 0 à 9 : son écriture en base 2, complétée par des zéros pour former une chaîne de 4 caractères.',
    en: 'Return the BCD code of an integer from 0 to 9: its writing in base 2, padded with zeros to a string of 4 characters.',
  },
  example: ">>> en_dcb(3)\n'0011'",
  cases: range(10).map((digit) => ({ args: [digit], expected: toBcd(digit) })),
  mistakes: [
    {
      id: 'padded-on-the-right',
      name: { fr: 'zéros ajoutés à droite', en: 'zeros added on the right' },
      when: ({ args: [digit], result }) => result === toBinary(digit).padEnd(4, '0'),
    },
    {
      id: 'zeros-missing',
      name: { fr: 'zéros manquants à gauche', en: 'zeros missing on the left' },
      when: ({ result, expected }) =>
        typeof result === 'string' && result.padStart(4, '0') === expected,
    },
    REVERSED,
  ],
};
