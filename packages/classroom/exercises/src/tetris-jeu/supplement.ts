import type { Supplement } from '../from-python';
import { LIST_OR_TUPLE } from '../handout';

const WELL = `     0 1 2 3 4 5 6 7 8 9
 0 │       · █ ·         │   tetromino
 1 │       █ █ █         │
 2 │       ● · ·         │   ● (2, 3)
   ┆                     ┆
18 │ █               █ █ │   grille
19 │ █ █ █   █ █ █ █ █ █ │
   └─────────────────────┘`;

export const supplement: Supplement = {
  illustration: WELL,
  free: [
    {
      fr: 'Les couleurs, la place de départ de I et de O à une case près, et la rotation d’une pièce qui dépasserait en haut.',
      en: 'The colours, where I and O start to within a cell, and the rotation of a piece that would stick out at the top.',
    },
    {
      fr: 'Agir dès que le délai est atteint, ou seulement quand il est dépassé.',
      en: 'Acting as soon as a delay is reached, or only once it is past.',
    },
    LIST_OR_TUPLE,
  ],
  notJudged: [
    {
      fr: 'La fenêtre, ce qui y est dessiné, et la fin de la partie.',
      en: 'The window, what is drawn in it, and the end of the game.',
    },
  ],
};
