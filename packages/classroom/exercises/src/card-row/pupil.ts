import type { Exercise } from '@nsi/grader';
import type { Point } from '@nsi/turtle';
import { NAMES } from '../handout';
import { card, label, QUIET, RED } from '../shapes';
import { tirerCartes } from './draw';
import given from './given.py';
import { choixOrdinateur, prendreCarte } from './moves';
import { gagnant, valeurCarte } from './score';

const at = (slot: number, y = 0): Point => [50 * slot, y];
const ROW = [undefined, undefined, '7♠', 'R♥', 'A♣', '10♦', 'V♠', undefined];

const shapes = [
  label(at(-0.6), 'rangee', undefined, 'right'),
  ...ROW.flatMap((face, slot) => [...card(at(slot), face), label(at(slot, 42), slot, QUIET)]),
  ...[2, 6].map((slot) => label(at(slot, -42), '↑', RED)),
  label(at(2, -58), '"G"', RED),
  label(at(6, -58), '"D"', RED),
];

export const cardRow: Exercise = {
  id: 'card-row',
  title: { fr: 'La rangée de cartes', en: 'The row of cards' },
  statement: {
    fr: 'Des cartes sont alignées, face visible. Deux joueurs prennent tour à tour celle de l’un des deux bouts ; celui qui ramasse le plus de points gagne. Une carte est un couple de chaînes (valeur, couleur), comme ("10", "Trèfle") ; les valeurs sont "2" à "10", "V", "D", "R" et "A". La rangée est un tableau dont la longueur, quelconque, ne change jamais : une carte prise y est remplacée par None.',
    en: 'Cards lie face up in a row. Two players take turns to take the one at either end; whoever gathers more points wins. A card is a pair of strings (rank, suit), such as ("10", "Trèfle"); the ranks are "2" to "10", "V", "D", "R" and "A". The row is an array of any length, which never changes: a card that is taken is replaced with None.',
  },
  given,
  illustration: { shapes },
  free: [NAMES],
  notJudged: [
    { fr: 'La boucle de jeu et la saisie des coups.', en: 'The game loop and the input of moves.' },
    { fr: 'L’affichage des cartes.', en: 'The display of the cards.' },
  ],
  tasks: [tirerCartes, valeurCarte, gagnant, prendreCarte, choixOrdinateur],
};
