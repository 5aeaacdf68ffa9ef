import type { Exercise } from '@nsi/grader';
import { answerMatrix, feedback as answerTo } from '@nsi/mastermind';
import type { Point, Shape } from '@nsi/turtle';
import { LIST_OR_TUPLE, NAMES } from '../handout';
import { dot, INK, label, QUIET } from '../shapes';
import { bienPlaces, malPlaces } from './counts';
import { feedback } from './feedback';
import given from './given.py';
import { choisirCouleur, creerMatrices } from './matrices';

const SECRET = [0, 1, 2, 3];
const GUESSES = [
  [0, 0, 1, 1],
  [2, 1, 4, 0],
  [3, 1, -1, -1],
];
const COLOURS = ['#ef9a9a', '#90caf9', '#a5d6a7', '#ffe082', '#ce93d8'];
const at = (row: number, column: number): Point => [34 * column, -34 * row];

const history = GUESSES.slice(0, -1).map((guess) => ({ guess, ...answerTo(SECRET, guess) }));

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
  ...answerMatrix({ pegs: 4, tries: 3, history }).flatMap((marks, row) =>
    marks.flatMap((mark, hole) => peg(at(row, hole + 5), mark, [INK, '#b0bec5'][mark])),
  ),
];

export const mastermind: Exercise = {
  id: 'mastermind',
  title: 'Mastermind',
  statement: {
    fr: 'Un joueur cache une combinaison de pions de couleur, que l’autre cherche essai après essai. Une couleur est un entier positif ou nul, qui peut se répéter ; -1 est un trou vide. La matrice matJ a une ligne par essai, puis une dernière ligne pour le secret. La matrice matR a une ligne de réponse par essai. Les nombres d’essais, de pions et de couleurs sont quelconques.',
    en: 'One player hides a code of coloured pegs, which the other seeks guess after guess. A colour is an integer from 0, and may be repeated; -1 is an empty hole. The matrix matJ has a row for each try, then a last row for the secret. The matrix matR has a row of answers for each try. There may be any number of tries, pegs and colours.',
  },
  given,
  illustration: { shapes },
  free: [LIST_OR_TUPLE, NAMES],
  notJudged: [
    { fr: 'La fenêtre et ses boutons.', en: 'The window and its buttons.' },
    { fr: 'Les scores et l’échange des rôles.', en: 'The scores and the swapping of roles.' },
  ],
  tasks: [creerMatrices, choisirCouleur, bienPlaces, malPlaces, feedback],
};
