import { feedback } from '@nsi/mastermind';
import type { Point, Shape } from '@nsi/turtle';
import { LIST_OR_TUPLE, type Handout } from '../handout';
import { range } from '../range';
import { dot, INK, label, QUIET } from '../shapes';
import given from './given.py';

const SECRET = [0, 1, 2, 3];
const GUESSES = [
  [0, 0, 1, 1],
  [2, 1, 4, 0],
  [3, 1, -1, -1],
];
const COLOURS = ['#ef9a9a', '#90caf9', '#a5d6a7', '#ffe082', '#ce93d8'];
const at = (row: number, column: number): Point => [34 * column, -34 * row];

function answerTo(guess: number[]): number[] {
  const { black, white } = guess.includes(-1) ? { black: 0, white: 0 } : feedback(SECRET, guess);
  return range(guess.length).map((hole) => (hole < black ? 0 : hole < black + white ? 1 : -1));
}

const peg = (place: Point, value: number, colour: string): Shape[] => [
  dot(place, 28, value === -1 ? '#eceff3' : colour),
  label(place, value, value === -1 ? QUIET : colour === INK ? '#ffffff' : INK),
];

const shapes = [
  label(at(-1, 1.5), 'matJ'),
  label(at(-1, 6.5), 'matR'),
  label(at(3, 3.7), '← secret', QUIET, 'left'),
  ...[...GUESSES, SECRET].flatMap((pegs, row) => [
    label(at(row, -1), row, QUIET),
    ...pegs.flatMap((colour, column) => peg(at(row, column), colour, COLOURS[colour])),
  ]),
  ...GUESSES.flatMap((guess, row) =>
    answerTo(guess).flatMap((mark, hole) => peg(at(row, hole + 5), mark, [INK, '#b0bec5'][mark])),
  ),
];

export const handout: Handout = {
  given,
  illustration: { shapes },
  free: [LIST_OR_TUPLE],
  tasks: {
    creer_matrices: { example: '>>> creer_matrices(1, 2)\n([[-1, -1], [-1, -1]], [[-1, -1]])' },
    choisircouleur: {
      example: `
>>> matJ = [[4, -1, -1], [2, 0, 5]]
>>> choisircouleur(matJ, 0, 3)
False
>>> matJ
[[4, 3, -1], [2, 0, 5]]`,
    },
    bien_places: { example: '>>> bien_places([0, 1, 2, 3], [0, 0, 1, 1])\n1' },
    mal_places: {
      example: `
>>> mal_places([0, 1, 2, 3], [0, 0, 1, 1])
1
>>> mal_places([0, 1, 2, 3], [2, 1, 4, 0])
2`,
    },
    feedback: {
      example: `
>>> matJ, matR = [[0, 0, 1, 1], [0, 1, 2, 3]], [[-1, -1, -1, -1]]
>>> feedback(matJ, matR, 0)
False
>>> matR
[[0, 1, -1, -1]]`,
    },
  },
};
