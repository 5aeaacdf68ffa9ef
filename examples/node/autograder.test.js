// An engine as the oracle of a plain test: a pupil's function must agree with it on seeded boards.
import * as connect4 from '@nsi/connect4';
import { run } from '@nsi/core';
import { expect, test } from 'vitest';

function estJouable(grille, colonne) {
  for (let ligne = 5; ligne >= 0; ligne--) {
    if (grille[ligne][colonne] === 0) return ligne;
  }
  return -1;
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])('estJouable on the board of seed %d', (seed) => {
  const { board } = run(connect4, {}, { seed, maxSteps: 30 }).state;
  for (let column = 0; column < 7; column++) {
    expect(estJouable(board, column)).toBe(connect4.landingRow(board, column));
  }
});
