import type { Exercise } from '@nsi/grader';
import * as engine from '@nsi/street';
import { NAMES } from '../handout';
import { conventions, type Convention } from './convention';
import given from './given.py';
import { tasks } from './tasks';

export const street: Exercise<Convention> = {
  id: 'street',
  title: { fr: 'Une rue au hasard', en: 'A random street' },
  statement: {
    fr: 'Dessiner avec le module turtle une rue de quatre immeubles, différente à chaque fois. Un immeuble est large de 140, et chacun de ses niveaux est haut de 60 ; le rez-de-chaussée est le niveau 0. Partout, x est l’abscisse du milieu de ce que l’on dessine, et y_sol l’ordonnée de la rue. Les composantes r, v et b d’une couleur vont de 0 à 255 : pensez à colormode(255). Seul le dessin compte, pas la façon de le tracer. Deux fonctions sont fournies : trait relie deux points, et rectangle dessine un rectangle plein dont on donne le milieu de la base.',
    en: 'Use the turtle module to draw a street of four buildings, different every time. A building is 140 wide, and each of its levels is 60 high; the ground floor is level 0. Everywhere, x is the middle of what is drawn, and y_sol the height of the street. The components r, v and b of a colour go from 0 to 255: remember colormode(255). Only the picture counts, not how it is drawn. Two functions are given: trait joins two points, and rectangle draws a filled rectangle from the middle of its base.',
  },
  given,
  illustration: engine.toDrawing(engine.generate({ seed: 42 })),
  free: [
    {
      fr: 'Le tracé : avec trait et rectangle ou sans eux, dans l’ordre qui vous plaît.',
      en: 'How you draw: with or without trait and rectangle, in any order.',
    },
    NAMES,
  ],
  notJudged: [
    {
      fr: 'Le choix des couleurs, le décor et les bonus.',
      en: 'The choice of colours, the scenery and the bonuses.',
    },
    {
      fr: 'La taille de la fenêtre et la vitesse du tracé.',
      en: 'The size of the window and the speed of drawing.',
    },
  ],
  conventions,
  tasks,
};
