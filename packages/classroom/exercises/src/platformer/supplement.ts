import type { Supplement } from '../from-python';
import { LIST_OR_TUPLE } from '../handout';

const PATH = `  0 1 2 3 4 5
0 . . . ● ↓ .
1 # H # # ↓ .
2 ↓ ← ← ← ← .
3 ↓ # # # # #`;

export const supplement: Supplement = {
  illustration: {
    fr: `${PATH}\n\nLe chemin d’une bombe lancée vers la droite, dans NIVEAU.`,
    en: `${PATH}\n\nThe path of a bomb thrown to the right, in NIVEAU.`,
  },
  free: [LIST_OR_TUPLE],
  notJudged: [
    {
      fr: 'L’affichage, le clavier et la boucle du jeu.',
      en: 'The display, the keyboard and the game loop.',
    },
  ],
  english: {
    title: 'Platformer',
    statement:
      'The hero must reach the princess and dodge a robot’s bombs. Write the rules of the game, without the display. A level is a list of texts of one length, with row 0 on top: `#` is a block, `H` a ladder and `.` an empty cell. The hero and the bombs each take one cell, never a block’s. `sens` is -1 for left and 1 for right.',
    marche:
      'Returns the hero’s column after one step. A block or the edge of the level leaves him where he is.',
    tombe:
      'Returns the row where the hero’s fall ends, or -1 if he drops out of the level. He does not fall while in a ladder’s cell, nor just above a block or a ladder.',
    grimpe:
      'Returns the hero’s row when "up" is pressed. He climbs one cell if he is in a ladder’s cell, except under a block or at the very top of the level.',
    saut: 'Returns the hero’s height in each frame of a jump. He starts from 0. In each frame the speed is added to the height, then drops by `gravite`. As soon as the height is no longer above 0, he lands: the list ends with a single 0.',
    chemin_bombe:
      'Returns the cells `(row, column)` that a bomb goes through, the first included. Just above a block or a ladder, it rolls one cell; otherwise it falls one. After each fall, however long, it sets off the other way. It vanishes when it leaves the level or hits a block.',
    bilan:
      "Returns the lives left and the state of the game. Being hit by a bomb costs a life. The state is `'perdu'` if none is left, else `'gagne'` if the hero has reached the princess, else `'en cours'`.",
  },
};
