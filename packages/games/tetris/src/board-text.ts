import { mismatch, type Text } from '@nsi/core';
import { formatGrid, splitLines } from '@nsi/grid';
import { requireMatrix } from './argument';
import { COLUMNS, emptyBoard, ROWS, type Board } from './board';
import { isKind, KINDS, type Kind } from './shape';

const FREE = '.';
const MAX_CHARACTERS = 10_000;
const BOARD = { fr: 'Grille', en: 'Board' };

/** One line a row: a letter for a block, a dot for a free cell. */
export function formatBoard(board: Board): string {
  requireMatrix('board', board);
  return formatGrid(board, (block) => block ?? FREE);
}

/** Reads the bottom rows of a board, in any letter case; those left out above are empty. */
export function parseBoard(text: string): Board {
  if (typeof text !== 'string' || text.length > MAX_CHARACTERS) {
    const expected = {
      fr: `un texte d'au plus ${MAX_CHARACTERS} caractères`,
      en: `a text of up to ${MAX_CHARACTERS} characters`,
    };
    throw mismatch('bad-board', BOARD, expected, text);
  }
  const rows = splitLines(text).flatMap((line, index) => (line ? [parseRow(line, index + 1)] : []));
  if (rows.length > ROWS) {
    const expected = { fr: `au plus ${ROWS} lignes`, en: `at most ${ROWS} rows` };
    throw mismatch('bad-board', BOARD, expected, rows.length);
  }
  return [...emptyBoard(ROWS - rows.length), ...rows];
}

function parseRow(line: string, number: number): (Kind | null)[] {
  const letters = Array.from(line.replace(/\s/g, '').toUpperCase());
  if (letters.length === COLUMNS && letters.every((letter) => letter === FREE || isKind(letter))) {
    return letters.map((letter) => (isKind(letter) ? letter : null));
  }
  const subject: Text = { fr: `Grille, ligne ${number}`, en: `Board, line ${number}` };
  const expected = {
    fr: `${COLUMNS} cases, chacune un point ou une lettre de ${KINDS.join('')}`,
    en: `${COLUMNS} cells, each a dot or a letter of ${KINDS.join('')}`,
  };
  throw mismatch('bad-board', subject, expected, line);
}
