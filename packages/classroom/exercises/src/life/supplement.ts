import type { Supplement } from '../from-python';

const GLIDER = `. # . .     . . . .     . . . .
. . # .  →  # . # .  →  . . # .
# # # .     . # # .     # . # .
. . . .     . # . .     . # # .`;

export const supplement: Supplement = { illustration: GLIDER };
