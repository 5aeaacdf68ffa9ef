import type { Exercise } from '@nsi/grader';
import { withHandout } from '../handout';
import { comparerCartes } from './comparison';
import { conventions, type Convention } from './convention';
import { game } from './game';
import { handout } from './handout';
import { genereJeux, insererCarte, jouerCarte } from './piles';
import { tie } from './tie';

/** La Bataille, in three Runs: the piles, a game, the ties. */
export const bataille: Exercise<Convention> = withHandout(handout, {
  id: 'bataille',
  title: { fr: 'La bataille', en: 'Bataille (War)' },
  statement: {
    fr: 'Deux joueurs se partagent 32 cartes. Une carte est un couple (valeur, couleur) : les valeurs croissent dans l’ordre "7", "8", "9", "D" (le dix), "J", "Q", "K", "A", et les couleurs sont "Carreau", "Coeur", "Pique", "Trèfle". Un tas est une liste de 32 cases : la carte du dessous est à l’indice 0, celle du dessus à l’indice sommet, et les cases suivantes valent None. Un tas vide a pour sommet -1. À chaque pli, chacun joue sa carte du dessus, et la plus forte emporte les deux, qui vont sous le tas du gagnant.',
    en: 'Two players share 32 cards. A card is a pair (rank, suit): ranks rise in the order "7", "8", "9", "D" (the ten), "J", "Q", "K", "A", and the suits are "Carreau", "Coeur", "Pique", "Trèfle". A pile is a list of 32 slots: the bottom card is at index 0, the top card at index sommet, and the slots above it are None. An empty pile has a sommet of -1. In each trick both play their top card, and the stronger takes the two, which go under the winner’s pile.',
  },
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
});
