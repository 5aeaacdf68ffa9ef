import type { Supplement } from '../from-python';
import { LIST_OR_TUPLE } from '../handout';

const HEAPS = `tas[0]   | | |        3   0 1 1
tas[1]   | | | |      4   1 0 0
tas[2]   | | | | |    5   1 0 1
                          ─────
somme_nim             2   0 1 0`;

export const supplement: Supplement = {
  illustration: HEAPS,
  free: [
    {
      fr: 'Le choix entre plusieurs coups gagnants, et le coup joué dans une position perdue.',
      en: 'The choice among several winning moves, and the move played in a lost position.',
    },
    LIST_OR_TUPLE,
  ],
};
