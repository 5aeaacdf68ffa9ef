import type { Supplement } from '../from-python';
import { LIST_OR_TUPLE } from '../handout';

const BOARD = `    0   1   2
0   X │ X │ O
   ───┼───┼───
1     │ O │
   ───┼───┼───
2   O │   │ X`;

export const supplement: Supplement = {
  illustration: BOARD,
  free: [
    {
      fr: 'Le choix entre plusieurs cases qui conviennent.',
      en: 'The choice among several cells that will do.',
    },
    LIST_OR_TUPLE,
  ],
};
