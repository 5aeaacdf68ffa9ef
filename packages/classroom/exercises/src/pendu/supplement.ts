import type { Supplement } from '../from-python';

const GALLOWS = ` +----+
 |/   |      mot       "BANANE"
 |    O      lettres   ["A", "S", "B", "O", "I"]
 |
 |           B A _ A _ _
=====`;

export const supplement: Supplement = {
  illustration: GALLOWS,
  free: [
    {
      fr: 'Le choix entre plusieurs lettres aussi bonnes.',
      en: 'The choice among equally good letters.',
    },
  ],
};
