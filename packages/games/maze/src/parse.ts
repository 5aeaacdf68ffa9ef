import { isIntegerIn, mismatch, type GameError, type Text } from '@nsi/core';
import { splitLines } from '@nsi/grid';
import { MAX_SIDE, OPEN_DOWN, OPEN_RIGHT, type Maze } from './maze';
import { ALPHABETS, type Alphabet } from './text';

const MAX_DOORS = 2;
/** What may stand where there is no wall: a blank, or the mark of a path. */
const GAPS = ' \u00A0.*•';

/** Reads any style that `toText` writes. A path is passed over, as are two gaps in the outer wall. */
export function parseMaze(text: string): Maze {
  const { lines, skipped, indent } = cutOut(text);
  const { stride, corners, across, upright } = alphabetOf(lines[0]);
  const [rows, columns] = [(lines.length - 1) / 2, (lines[0].length - 1) / stride];
  requireSize(rows, columns, lines);

  const fault = (y: number, x: number, expected: Text): GameError => {
    const [line, character] = [skipped + y + 1, indent + x + 1];
    const subject = {
      fr: `Labyrinthe, ligne ${line}, caractère ${character}`,
      en: `Maze, line ${line}, character ${character}`,
    };
    return mismatch('bad-maze', subject, expected, lines[y].charAt(x));
  };
  const isGap = (y: number, x: number): boolean => GAPS.includes(lines[y].charAt(x));

  /** Whether a stretch of a line is all gap. If not, it must be all wall. */
  const isOpen = (y: number, x: number, length: number, wall: string): boolean => {
    const isWall = lines[y][x] === wall;
    for (let end = x; end < x + length; end++) {
      if (isWall ? lines[y][end] === wall : isGap(y, end)) continue;
      const expected = {
        fr: `un mur "${wall}" entier ou un vide`,
        en: `a whole "${wall}" wall or a gap`,
      };
      throw fault(y, end, wall ? expected : { fr: 'une case vide', en: 'an empty cell' });
    }
    return !isWall;
  };

  let doors = 0;
  const digits = Array.from({ length: rows }, () => new Uint8Array(columns));
  const pass = (y: number, x: number, row: number, column: number, isOuter: boolean): void => {
    if (!isOuter) digits[row][column] |= y % 2 === 0 ? OPEN_DOWN : OPEN_RIGHT;
    else if (++doors > MAX_DOORS) {
      const expected = {
        fr: "un mur, car l'enceinte n'a qu'une entrée et une sortie",
        en: 'a wall, since the outer wall has only an entrance and an exit',
      };
      throw fault(y, x, expected);
    }
  };

  for (let y = 0; y < lines.length; y++) {
    const row = (y - 1) >> 1;
    for (let column = 0, x = 0; column <= columns; column++, x += stride) {
      const isLast = column === columns;
      if (y % 2 === 1) {
        if (isOpen(y, x, 1, upright)) pass(y, x, row, column - 1, column === 0 || isLast);
        if (!isLast) isOpen(y, x + 1, stride - 1, '');
      } else if (!corners.includes(lines[y].charAt(x) || ' ')) {
        throw fault(y, x, { fr: 'un coin', en: 'a corner' });
      } else if (!isLast && isOpen(y, x + 1, stride - 1, across)) {
        pass(y, x + 1, row, column, y === 0 || y === lines.length - 1);
      }
    }
    if (lines[y].length > lines[0].length) {
      throw fault(y, lines[0].length, { fr: 'la fin de la ligne', en: 'the end of the line' });
    }
  }
  return { rows, columns, passages: digits.map((values) => values.join('')) };
}

/** The drawing without the blank lines around it, nor the indentation of a quoted block. */
function cutOut(text: string): { lines: string[]; skipped: number; indent: number } {
  const all = typeof text === 'string' ? splitLines(text) : [];
  const skipped = all.findIndex(Boolean);
  if (skipped === -1) throw badText({ fr: 'un dessin en texte', en: 'a drawing in text' }, text);
  const drawn = all.slice(skipped, all.findLastIndex(Boolean) + 1);
  const indent = drawn.reduce(
    (least, line) => (line ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return { lines: drawn.map((line) => line.slice(indent)), skipped, indent };
}

function alphabetOf(firstLine: string): Alphabet {
  const alphabet = Object.values(ALPHABETS).find(({ corners }) => corners.includes(firstLine[0]));
  if (!alphabet) {
    const expected = {
      fr: 'une première ligne qui commence par "┌", "+" ou "#"',
      en: 'a first line that starts with "┌", "+" or "#"',
    };
    throw badText(expected, firstLine);
  }
  // People draw "+-+" and "+--+" as well as "+---+".
  const stride = firstLine.indexOf('+', 1);
  return alphabet === ALPHABETS.ascii && stride > 1 ? { ...alphabet, stride } : alphabet;
}

function requireSize(rows: number, columns: number, lines: readonly string[]): void {
  if (!isIntegerIn(rows, 1, MAX_SIDE)) {
    const expected = {
      fr: `un nombre impair de lignes, de 3 à ${2 * MAX_SIDE + 1}`,
      en: `an odd number of lines, from 3 to ${2 * MAX_SIDE + 1}`,
    };
    throw badText(expected, lines.length);
  }
  if (!isIntegerIn(columns, 1, MAX_SIDE)) {
    const expected = {
      fr: `une première ligne de 1 à ${MAX_SIDE} murs entiers`,
      en: `a first line of 1 to ${MAX_SIDE} whole walls`,
    };
    throw badText(expected, lines[0]);
  }
}

function badText(expected: Text, value: unknown): GameError {
  return mismatch('bad-maze', { fr: 'Labyrinthe', en: 'Maze' }, expected, value);
}
