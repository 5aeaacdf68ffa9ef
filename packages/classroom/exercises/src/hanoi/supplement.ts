import type { Supplement } from '../from-python';
import { LIST_OR_TUPLE } from '../handout';

const PEGS = `    │         │         │
  ██│██       │         │
 ███│███      │        █│█
────┴─────────┴─────────┴────
    A         B         C
 [3, 2]      []        [1]`;

export const supplement: Supplement = {
  illustration: PEGS,
  free: [
    { fr: 'La méthode, récursive ou non.', en: 'The method, recursive or not.' },
    LIST_OR_TUPLE,
  ],
};
