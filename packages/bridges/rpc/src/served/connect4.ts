import type { State } from '@nsi/connect4';
import { review as reviewWith, Solver } from '@nsi/connect4/solver';
import type { Save } from '@nsi/core';

export { forecast } from '@nsi/connect4/solver';

// Scores are exact, so what the solver remembers from one call changes no other's answer.
let kept: Solver | undefined;
const solver = (): Solver => (kept ??= new Solver());

/** The mover's exact score: above 0 a win, 0 a draw, below 0 a loss. */
export const solve = (state: State): number => solver().solve(state);

/** The mover's score after each column, or null where it is full. */
export const analyse = (state: State): readonly (number | null)[] => solver().analyse(state);

/** The columns that keep the score. */
export const bestMoves = (state: State): readonly number[] => solver().bestMoves(state);

/** Judges every move of a save. */
export const review = (save: Save): readonly object[] => reviewWith(save, solver());
