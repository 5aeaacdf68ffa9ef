import type { Exercise } from '@nsi/grader';
import { withHandout } from '../handout';
import { handout } from './handout';
import { UTILITIES } from './readings';
import { tasks } from './tasks';

/** A street of small functions, often one to a file, that a group shares out. */
export const streetModules: Exercise = withHandout(handout, {
  id: 'street-modules',
  title: { fr: 'Une rue en modules', en: 'A street in modules' },
  statement: {
    fr: 'Dessiner avec le module turtle les immeubles d’une rue, à l’aide de petites fonctions qui s’appellent les unes les autres. Un niveau est large de 140 et haut de 60 ; le rez-de-chaussée est le niveau 0. Partout, x est l’abscisse du milieu de ce que l’on dessine, et y_sol l’ordonnée de la rue. Une couleur est un nom comme "red", un texte comme "#f0aa5a" ou un triplet comme (240, 170, 90). Chaque fonction est essayée seule, la tortue partant de (0, 0) vers la droite, crayon baissé. Seul le dessin compte, pas la façon de le tracer.',
    en: 'Use the turtle module to draw the buildings of a street, with small functions that call one another. A level is 140 wide and 60 high; the ground floor is level 0. Everywhere, x is the middle of what is drawn, and y_sol the height of the street. A colour is a name such as "red", a text such as "#f0aa5a" or a triple such as (240, 170, 90). Each function is tried alone, with the turtle starting from (0, 0), facing right, pen down. Only the picture counts, not how it is drawn.',
  },
  notJudged: [
    {
      fr: 'Le programme principal, qui aligne les immeubles, et le décor.',
      en: 'The main program, which lines the buildings up, and the scenery.',
    },
    {
      fr: 'Les fonctions fournies, même si vous les réécrivez.',
      en: 'The given functions, even if you write your own.',
    },
  ],
  utilities: UTILITIES,
  tasks,
});
