import { badAction, localise, type Locale } from '@nsi/core';
import { formatCell, parseCell } from '@nsi/grid';
import { playerNames } from './names';
import { requireState, type Action, type Event, type View } from './state';

const SIGNS = ['.', 'X', 'O'];

const WORDS = {
  fr: {
    marked: (name: string, cell: string) => `${name} joue en ${cell}.`,
    won: (name: string) => `${name} gagne !`,
    drawn: 'La grille est pleine : match nul.',
  },
  en: {
    marked: (name: string, cell: string) => `${name} plays ${cell}.`,
    won: (name: string) => `${name} wins!`,
    drawn: 'The board is full: a draw.',
  },
};

/** `A` for column 0. */
export const columnName = (column: number): string => formatCell({ row: 0, column })[0];

/** The board, with lettered columns and numbered rows. It is the same in both languages. */
export const toText: (view: View, locale?: Locale) => string = (view) => {
  const { board } = requireState(view);
  const line = (head: string, cells: string[]): string => `${head.padStart(2)} ${cells.join(' ')}`;
  const letters = board[0].map((_, column) => columnName(column));
  const signs = board.map((marks) => marks.map((mark) => SIGNS[mark]));
  return [line('', letters), ...signs.map((cells, row) => line(`${row + 1}`, cells))].join('\n');
};

/** An event, as a sentence. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  if (event.type === 'game-drawn') return words.drawn;
  const name = localise(playerNames[event.player], locale);
  return event.type === 'game-won' ? words.won(name) : words.marked(name, formatCell(event.cell));
}

/** Reads a cell as a spreadsheet names it: `B3` is column 1 of row 2. */
export function parseAction(text: string): Action {
  try {
    return parseCell(text);
  } catch {
    throw badAction({ fr: 'une case, comme B2', en: 'a cell, such as B2' }, text);
  }
}
