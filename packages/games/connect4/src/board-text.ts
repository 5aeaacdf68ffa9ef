import { mismatch, type GameError, type Text } from '@nsi/core';
import { formatGrid, splitLines } from '@nsi/grid';
import { isBoard, MAX_SIDE, requireBoard, type Board, type Disc } from './board';

/** The two ways to write a board: `x R J` or `_ X O`, for empty, red and yellow. */
export type Layout = 'console' | 'shell';

const ALPHABETS: Record<Layout, string> = { console: 'xRJ', shell: '_XO' };
const MAX_CHARACTERS = 100_000;

/** The board under its column numbers. */
export function formatBoard(board: Board, layout: Layout = 'console'): string {
  if (!Object.hasOwn(ALPHABETS, layout)) {
    const expected = { fr: 'console ou shell', en: 'console or shell' };
    throw mismatch('bad-options', { fr: 'Présentation', en: 'Layout' }, expected, layout);
  }
  const width = String(requireBoard(board)[0].length).length;
  const header = board[0].map((_, column) => String(column + 1).padStart(width)).join(' ');
  return `${header}\n${formatGrid(board, (disc) => ALPHABETS[layout][disc].padStart(width), ' ')}`;
}

function badBoard(expected: Text, value: unknown, line?: number): GameError {
  const subject = line
    ? { fr: `Grille, ligne ${line}`, en: `Board, line ${line}` }
    : { fr: 'Grille', en: 'Board' };
  return mismatch('bad-board', subject, expected, value);
}

/** Reads either layout, in any letter case. The header and the spaces are optional. */
export function parseBoard(text: string): Board {
  const size = {
    fr: `un texte de 1 à ${MAX_SIDE} lignes de 1 à ${MAX_SIDE} cases`,
    en: `a text of 1 to ${MAX_SIDE} rows of 1 to ${MAX_SIDE} cells`,
  };
  if (typeof text !== 'string' || text.length > MAX_CHARACTERS) throw badBoard(size, text);
  const lines = splitLines(text)
    .map((line, index) => ({ number: index + 1, cells: line.replace(/\s/g, '') }))
    .filter(({ cells }) => cells !== '');
  const rows = /^\d+$/.test(lines.at(0)?.cells ?? '') ? lines.slice(1) : lines;
  // An x alone tells nothing: it is the empty cell in one layout and a red disc in the other.
  const alphabet = ALPHABETS[/[_o]/i.test(text) && !/[rj]/i.test(text) ? 'shell' : 'console'];

  const board = rows.map(({ number, cells }) => {
    const discs = Array.from(cells, (letter) => readDisc(letter, alphabet, number));
    const { length } = rows[0].cells;
    if (discs.length === length) return discs;
    throw badBoard({ fr: `${length} cases`, en: `${length} cells` }, discs.length, number);
  });
  if (!isBoard(board)) throw badBoard(size, text);
  return board;
}

function readDisc(letter: string, alphabet: string, line: number): Disc {
  const disc = alphabet.toLowerCase().indexOf(letter.toLowerCase());
  if (disc !== -1) return disc as Disc;
  const [empty, red, yellow] = alphabet;
  const expected = { fr: `${empty}, ${red} ou ${yellow}`, en: `${empty}, ${red} or ${yellow}` };
  throw badBoard(expected, letter, line);
}
