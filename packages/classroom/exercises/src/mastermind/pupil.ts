import type { Exercise } from '@nsi/grader';
import { withHandout } from '../handout';
import { bienPlaces, malPlaces } from './counts';
import { feedback } from './feedback';
import { handout } from './handout';
import { choisirCouleur, creerMatrices } from './matrices';

const tasks = [creerMatrices, choisirCouleur, bienPlaces, malPlaces, feedback];

/** Mastermind, in two Runs: the two matrices, then the answer to a guess. */
export const mastermind: Exercise = withHandout(handout, {
  id: 'mastermind',
  title: 'Mastermind',
  statement: {
    fr: 'Un joueur cache une combinaison de pions de couleur, que l’autre cherche essai après essai. Une couleur est un entier positif ou nul, qui peut se répéter ; -1 est un trou vide. La matrice matJ a une ligne par essai, puis une dernière ligne pour le secret. La matrice matR a une ligne de réponse par essai. Les nombres d’essais, de pions et de couleurs sont quelconques.',
    en: 'One player hides a code of coloured pegs, which the other seeks guess after guess. A colour is an integer from 0, and may be repeated; -1 is an empty hole. The matrix matJ has a row for each try, then a last row for the secret. The matrix matR has a row of answers for each try. There may be any number of tries, pegs and colours.',
  },
  notJudged: [
    { fr: 'La fenêtre et ses boutons.', en: 'The window and its buttons.' },
    { fr: 'Les scores et l’échange des rôles.', en: 'The scores and the swapping of roles.' },
  ],
  tasks,
});
