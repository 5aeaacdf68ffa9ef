import { badAction, badState, isIntegerIn, localise, type Locale, type Player } from '@nsi/core';
import { MAX_SIDE } from './board';
import { formatBoard } from './board-text';
import { playerNames } from './names';
import type { Action, Event, View } from './state';

const WORDS = {
  fr: {
    name: (player: Player) => playerNames[player].fr,
    dropped: (name: string, column: number) => `${name} joue en colonne ${column}.`,
    won: (name: string) => `${name} gagne !`,
    drawn: 'La grille est pleine : match nul.',
  },
  en: {
    name: (player: Player) => playerNames[player].en,
    dropped: (name: string, column: number) => `${name} plays column ${column}.`,
    won: (name: string) => `${name} wins!`,
    drawn: 'The board is full: a draw.',
  },
};

/** The board, which `parseBoard` reads back. It is the same in both languages. */
export const toText: (view: View, locale?: Locale) => string = (view) => {
  if (!(view as Partial<View> | null | undefined)?.board) throw badState(view, 'view');
  return formatBoard(view.board);
};

/** An event, as a sentence. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  switch (event.type) {
    case 'disc-dropped':
      return words.dropped(words.name(event.player), event.cell.column + 1);
    case 'game-won':
      return words.won(words.name(event.player));
    case 'game-drawn':
      return words.drawn;
  }
}

/** Reads a column as people number them, from 1. */
export function parseAction(text: string): Action {
  const column = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
  if (isIntegerIn(column, 1, MAX_SIDE)) return column - 1;
  throw badAction({ fr: 'un numéro de colonne, comme 4', en: 'a column number, such as 4' }, text);
}
