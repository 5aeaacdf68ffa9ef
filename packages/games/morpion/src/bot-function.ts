import type { BotFunction } from '@nsi/core';
import type { Action, View } from './state';

const SYMBOLS = [' ', 'X', 'O'];

/** What a pupil writes for a tournament, in the terms of the exercise. */
export const botFunction: BotFunction<View, Action> = {
  name: 'choisir_case',
  parameters: ['grille', 'symbole'],
  given: ({ board }, player) => [
    board.map((marks) => marks.map((mark) => SYMBOLS[mark])),
    SYMBOLS[player],
  ],
  answer: ({ row, column }) => [row, column],
  doc: {
    fr: `Renvoie le couple (ligne, colonne) d'une case vide ; (0, 0) est en haut à gauche.

grille[ligne][colonne] vaut " " (case vide), "X" ou "O".
symbole vaut "X" ou "O" : c'est le vôtre.`,
    en: `Returns the pair (row, column) of an empty cell; (0, 0) is at the top left.

grille[row][column] is " " (empty), "X" or "O".
symbole is "X" or "O": that is yours.`,
  },
  body: `libres = []
for ligne in range(len(grille)):
    for colonne in range(len(grille[0])):
        if grille[ligne][colonne] == " ":
            libres.append((ligne, colonne))
return random.choice(libres)`,
};
