import type { Exercise } from '@nsi/grader';
import * as engine from '@nsi/street';
import { NAMES } from '../handout';
import given from './given.py';
import { UTILITIES } from './readings';
import { tasks, withBlackRoofs } from './tasks';

export const streetModules: Exercise = {
  id: 'street-modules',
  title: { fr: 'Une rue en modules', en: 'A street in modules' },
  statement: {
    fr: 'Dessiner avec le module turtle les immeubles d’une rue, à l’aide de petites fonctions qui s’appellent les unes les autres. Un niveau est large de 140 et haut de 60 ; le rez-de-chaussée est le niveau 0. Partout, x est l’abscisse du milieu de ce que l’on dessine, et y_sol l’ordonnée de la rue. Une couleur est un nom comme "red", un texte comme "#f0aa5a" ou un triplet comme (240, 170, 90). Chaque fonction est essayée seule, la tortue partant de (0, 0) vers la droite, crayon baissé. Seul le dessin compte, pas la façon de le tracer.',
    en: 'Use the turtle module to draw the buildings of a street, with small functions that call one another. A level is 140 wide and 60 high; the ground floor is level 0. Everywhere, x is the middle of what is drawn, and y_sol the height of the street. A colour is a name such as "red", a text such as "#f0aa5a" or a triple such as (240, 170, 90). Each function is tried alone, with the turtle starting from (0, 0), facing right, pen down. Only the picture counts, not how it is drawn.',
  },
  given,
  illustration: withBlackRoofs(engine.toDrawing(engine.generate({ seed: 42, bonus: true }))),
  free: [
    {
      fr: 'Les fichiers : un seul, ou un par fonction, avec des lignes comme « from trait import trait ».',
      en: 'The files: a single one, or one for each function, with lines such as "from trait import trait".',
    },
    {
      fr: 'Les contours : leur couleur, leur épaisseur, ou aucun contour.',
      en: 'The outlines: their colour, their thickness, or none at all.',
    },
    {
      fr: 'Le niveau d’un toit : il peut aussi désigner le niveau que le toit couvre, si les deux toits font de même.',
      en: 'The level of a roof: it may also mean the level that the roof covers, if both roofs agree.',
    },
    NAMES,
  ],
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
};
