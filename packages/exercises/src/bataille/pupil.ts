import { defineExercise, type Exercise } from '@nsi/grader';
import { comparerCartes } from './comparison';
import { conventions, type Convention } from './convention';
import { game } from './game';
import { genereJeux, insererCarte, jouerCarte } from './piles';
import { tie } from './tie';
import selfTest from './self-test.py';

/** La Bataille, in three Runs: the piles, a game, the ties. */
export const bataille: Exercise<Convention> = defineExercise({
  id: 'bataille',
  title: { fr: 'La bataille', en: 'Bataille (War)' },
  statement: {
    fr: 'Deux joueurs se partagent 32 cartes. Une carte est un couple (valeur, couleur) : les valeurs croissent dans l’ordre "7", "8", "9", "D" (le dix), "J", "Q", "K", "A", et les couleurs sont "Carreau", "Coeur", "Pique", "Trèfle". Un tas est une liste de 32 cases : la carte du dessous est à l’indice 0, celle du dessus à l’indice sommet, et les cases suivantes valent None.',
    en: 'Two players share 32 cards. A card is a pair (rank, suit): ranks rise in the order "7", "8", "9", "D" (the ten), "J", "Q", "K", "A", and the suits are "Carreau", "Coeur", "Pique", "Trèfle". A pile is a list of 32 slots: the bottom card is at index 0, the top card at index sommet, and the slots above it are None.',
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
  selfTest,
});
