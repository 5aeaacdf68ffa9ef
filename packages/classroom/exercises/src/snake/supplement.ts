import type { Supplement } from '../from-python';

const BOARD = `    0 1 2 3 4 5 6 7  x
0   . . . . . . . .
1   . . . . . . @ .     pomme     (6, 1)
2   . . o O . . . .     serpent   [(3, 2), (2, 2), (2, 3)]
3   . . o . . . . .
4   . . . . . . . .
5   . . . . . . . .
y`;

export const supplement: Supplement = {
  illustration: BOARD,
  free: [
    {
      fr: 'L’ordre des cases libres, et le choix entre plusieurs directions aussi bonnes.',
      en: 'The order of the free squares, and the choice among equally good directions.',
    },
  ],
};
