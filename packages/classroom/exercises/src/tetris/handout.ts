import type { Point } from '@nsi/turtle';
import { LIST_OR_TUPLE, type Handout } from '../handout';
import { range } from '../range';
import { box, dot, label, line, QUIET, RED } from '../shapes';
import given from './given.py';

const GRID = ['..T...', '.TTT..', '......', 'OO...L', 'OO.LLL'];
const COLOURS: Record<string, string> = { T: '#ce93d8', O: '#ffe082', L: '#ffb74d' };
const SIDE = 32;
const at = (row: number, column: number): Point => [SIDE * column, -SIDE * row];

const shapes = [
  ...GRID.flatMap((cells, row) => [
    label(at(row, -1), row, QUIET),
    ...Array.from(cells).flatMap((letter, column) => [
      ...box(at(row, column), SIDE, SIDE, COLOURS[letter]),
      ...(letter === '.' ? [] : [label(at(row, column), letter)]),
    ]),
  ]),
  ...range(6).map((column) => label(at(-1, column), column, QUIET)),
  dot(at(4.5, -0.5), 8, RED),
  label(at(5.1, -0.6), '(origine_grille_x, origine_grille_y) == (275, 50)', RED, 'left'),
  line([at(0.5, 5.8), at(1.5, 5.8)], RED, 2),
  label(at(1, 6), 'dimension_case == 25', RED, 'left'),
  label(at(3, 6), 'grille[3][5] == "L"', QUIET, 'left'),
];

export const handout: Handout = {
  given,
  illustration: { shapes },
  free: [LIST_OR_TUPLE],
  tasks: {
    xy_vers_lc: { example: '>>> xy_vers_lc(330, 160, 275, 50, 25, 5)\n(0, 2)' },
    lc_vers_xy: { example: '>>> lc_vers_xy(0, 2, 275, 50, 25, 5)\n(325, 150)' },
    rotation: {
      example: `
>>> rotation([[1, 2], [3, 4]])
[[3, 1], [4, 2]]
>>> montre(rotation(PIECE_T))
. T .
. T T
. T .`,
    },
    collision: {
      example: `
>>> grille = [[None, None], [None, "I"]]
>>> piece = [[None, "T"], [None, "T"]]
>>> collision(grille, piece, 0, -1)
False
>>> collision(grille, piece, 0, 0)
True`,
    },
    supprime_lignes: {
      example: `
>>> supprime_lignes([["T", None], ["I", "I"]])
[[None, None], ['T', None]]`,
    },
  },
};
