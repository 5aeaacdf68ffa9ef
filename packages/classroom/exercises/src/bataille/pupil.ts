import type { Exercise } from '@nsi/grader';
import type { Point } from '@nsi/turtle';
import { NAMES } from '../handout';
import { card, label, QUIET, RED } from '../shapes';
import { comparerCartes } from './comparison';
import { conventions, type Convention } from './convention';
import { game } from './game';
import given from './given.py';
import { genereJeux, insererCarte, jouerCarte } from './piles';
import { tie } from './tie';

const at = (slot: number, y = 0): Point => [50 * slot, y];
const PILE = ['7♠', 'K♥', 'D♣', 'A♦', undefined, undefined];

const shapes = [
  label(at(-0.6), 'jeu', undefined, 'right'),
  ...PILE.flatMap((face, slot) => [...card(at(slot), face), label(at(slot, 42), slot, QUIET)]),
  label(at(6), '…'),
  ...card(at(7)),
  label(at(7, 42), 31, QUIET),
  label(at(3, -42), '↑', RED),
  label(at(3, -58), 'sommet == 3', RED),
  label(at(3, -80), 'jeu[sommet] == ("A", "Carreau")', QUIET),
];

export const bataille: Exercise<Convention> = {
  id: 'bataille',
  title: { fr: 'La bataille', en: 'Bataille (War)' },
  statement: {
    fr: 'Deux joueurs se partagent 32 cartes. Une carte est un couple (valeur, couleur) : les valeurs croissent dans l’ordre "7", "8", "9", "D" (le dix), "J", "Q", "K", "A", et les couleurs sont "Carreau", "Coeur", "Pique", "Trèfle". Un tas est une liste de 32 cases : la carte du dessous est à l’indice 0, celle du dessus à l’indice sommet, et les cases suivantes valent None. Un tas vide a pour sommet -1. À chaque pli, chacun joue sa carte du dessus, et la plus forte emporte les deux, qui vont sous le tas du gagnant.',
    en: 'Two players share 32 cards. A card is a pair (rank, suit): ranks rise in the order "7", "8", "9", "D" (the ten), "J", "Q", "K", "A", and the suits are "Carreau", "Coeur", "Pique", "Trèfle". A pile is a list of 32 slots: the bottom card is at index 0, the top card at index sommet, and the slots above it are None. An empty pile has a sommet of -1. In each trick both play their top card, and the stronger takes the two, which go under the winner’s pile.',
  },
  given,
  illustration: { shapes },
  free: [
    {
      fr: 'Les noms des deux joueurs, si chacun garde toujours le sien.',
      en: 'The names of the two players, if each always keeps the same one.',
    },
    {
      fr: 'Les noms des deux variables globales qui contiennent les tas.',
      en: 'The names of the two global variables that hold the piles.',
    },
    NAMES,
  ],
  notJudged: [
    {
      fr: 'Les affichages pendant la partie, et la fenêtre graphique.',
      en: 'What is printed during the game, and the graphical window.',
    },
    {
      fr: 'Les parties sans fin, et le manque de cartes pendant une bataille.',
      en: 'Games that never end, and running out of cards during a bataille.',
    },
  ],
  conventions,
  tasks: [genereJeux, jouerCarte, insererCarte, comparerCartes, tie, game],
};
