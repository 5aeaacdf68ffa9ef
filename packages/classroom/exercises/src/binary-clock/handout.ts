import { toBcd } from '@nsi/binary-clock';
import type { Point } from '@nsi/turtle';
import { LIST_OR_TUPLE, type Handout } from '../handout';
import { dot, label, QUIET } from '../shapes';
import given from './given.py';

const at = (column: number, lamp: number): Point => [36 * column + 20 * (column >> 1), -34 * lamp];

const shapes = [
  ...[8, 4, 2, 1].map((weight, lamp) => label([-34, at(0, lamp)[1]], weight, QUIET)),
  ...[1, 7, 3, 9, 5, 6].flatMap((digit, column) => [
    ...Array.from(toBcd(digit), (bit, lamp) => {
      return dot(at(column, lamp), 26, bit === '1' ? '#e65100' : '#d9dee5');
    }),
    label(at(column, 4), digit),
  ]),
  ...[1, 3].map((column) => label([at(column, 4)[0] + 28, at(column, 4)[1]], ':')),
];

export const handout: Handout = {
  given,
  illustration: { shapes },
  free: [LIST_OR_TUPLE],
  tasks: {
    dizaines_unites: { example: '>>> dizaines_unites(47)\n(4, 7)\n>>> dizaines_unites(5)\n(0, 5)' },
    en_binaire: { example: ">>> en_binaire(13)\n'1101'\n>>> en_binaire(0)\n'0'" },
    en_dcb: { example: ">>> en_dcb(3)\n'0011'" },
    allume_lampes: {
      example: `
>>> colonnes = allume_lampes(17, 39, 56)
>>> colonnes[1]
[False, True, True, True]
>>> montre(colonnes)
8 . . . # . .
4 . # . . # #
2 . # # . . #
1 # # # # # .`,
    },
    lire_heure: {
      example: `
>>> lire_heure([[False, False, False, True]] * 6)
(11, 11, 11)
>>> print(lire_heure([[False, False, True, True]] * 6))  # 33:33:33
None`,
    },
  },
};
