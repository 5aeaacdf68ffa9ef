import { GameError, mismatch, type Text } from '@nsi/core';
import { cellsWhere, createGrid, splitLines, type Cell } from '@nsi/grid';
import type { Box } from './box';
import { AIR, cellBox, COLUMNS, LADDER, PLATFORM, ROWS } from './stage';

/** A level once read: its scenery, and the cell where each character starts. */
export interface Level {
  /** 18 rows of 40 characters: `#` platform, `H` ladder, `.` air. */
  readonly map: readonly string[];
  readonly hero: Box;
  readonly princess: Box;
  readonly robot: Box | null;
}

const MAX_LENGTH = 10_000;
const CHARACTERS = {
  '@': { fr: 'héros', en: 'hero' },
  P: { fr: 'princesse', en: 'princess' },
  R: { fr: 'robot', en: 'robot' },
};

/** Makes the error for a fault, at a place in the text if it has one. */
type Refuse = (fault: Text, cell?: Cell) => GameError;

/** Reads a text map. A bad one throws `bad-level`, with its `line` and `column` from 1. */
export function parseLevel(text: string): Level {
  return readLevel(text, null);
}

/** `index` is the level's place among those of a game, which errors then give. */
export function readLevel(text: unknown, index: number | null): Level {
  const number = index === null ? '' : ` ${index + 1}`;
  const name = { fr: `Niveau${number}`, en: `Level${number}` };
  if (typeof text !== 'string' || text.length > MAX_LENGTH) {
    const expected = {
      fr: "un texte d'au plus 10 000 caractères",
      en: 'a text of up to 10,000 characters',
    };
    throw mismatch('bad-level', name, expected, text);
  }
  const lines = splitLines(text);
  const first = lines.findIndex((line) => line !== '');
  while (lines.at(-1) === '') lines.pop();

  const refuse: Refuse = (fault, cell) => {
    const place = cell && { line: first + cell.row + 1, column: cell.column + 1 };
    const at = (line: string, column: string): string =>
      place ? `, ${line} ${place.line}, ${column} ${place.column}` : '';
    const fr = `${name.fr}${at('ligne', 'colonne')} : ${fault.fr}.`;
    const en = `${name.en}${at('line', 'column')}: ${fault.en}.`;
    return new GameError(
      'bad-level',
      { fr, en },
      { ...(index !== null && { level: index }), ...place },
    );
  };
  const rows = lines
    .slice(first)
    .map((line) => line.replace(/[hpr]/g, (letter) => letter.toUpperCase()));
  checkSymbols(rows, refuse);
  checkShape(rows, refuse);
  return placeOnStage(rows, refuse);
}

function checkSymbols(rows: readonly string[], refuse: Refuse): void {
  for (const [row, line] of rows.entries()) {
    const stranger = /[^#H@PR. ]/u.exec(line);
    if (stranger) {
      const shown = showCharacter(stranger[0]);
      const fault = {
        fr: `on attend #, H, @, P, R, un point ou une espace, et non ${shown}`,
        en: `expected #, H, @, P, R, a dot or a space, got ${shown}`,
      };
      throw refuse(fault, { row, column: stranger.index });
    }
    const column = Array.from(line).findIndex(
      (symbol, at) => symbol === PLATFORM && rows.at(row + 1)?.[at] === LADDER,
    );
    if (column !== -1) {
      const fault = {
        fr: "une échelle bute sous ce # ; écrivez H à sa place pour qu'elle traverse la plateforme",
        en: 'a ladder stops under this #; write H in its place to take it through the platform',
      };
      throw refuse(fault, { row, column });
    }
  }
}

/** A tab or a no-break space cannot be seen, so it goes by its code. */
function showCharacter(character: string): string {
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(character)) return `"${character}"`;
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

function checkShape(rows: readonly string[], refuse: Refuse): void {
  // An editor may trim spaces but never dots, so only a dotted map shows that a line is short.
  if (rows.some((line) => line.includes(AIR))) {
    const count = (length: number): number => rows.filter((line) => line.length === length).length;
    const lengths = [...new Set(rows.map((line) => line.length))];
    const usual = lengths.reduce((best, length) => (count(length) > count(best) ? length : best));
    const row = rows.findIndex((line) => line.length !== usual);
    if (row !== -1) {
      const { length } = rows[row];
      const fault = {
        fr: `on attend ${usual} caractères, comme sur les autres lignes, et non ${length}`,
        en: `expected ${usual} characters, as on the other lines, got ${length}`,
      };
      throw refuse(fault, { row, column: Math.min(length, usual) });
    }
  }
  const wide = rows.findIndex((line) => line.length > COLUMNS);
  if (wide === -1 && rows.length <= ROWS) return;
  const fault = {
    fr: `la carte dépasse de la scène, qui a ${ROWS} lignes de ${COLUMNS} caractères`,
    en: `the map is larger than the stage, which has ${ROWS} lines of ${COLUMNS} characters`,
  };
  throw refuse(fault, wide === -1 ? { row: ROWS, column: 0 } : { row: wide, column: COLUMNS });
}

/** A map smaller than the stage sits in its bottom left corner. */
function placeOnStage(rows: readonly string[], refuse: Refuse): Level {
  const sky = ROWS - rows.length;
  const grid = createGrid({ rows: ROWS, columns: COLUMNS }, ({ row, column }) =>
    row < sky ? AIR : rows[row - sky].charAt(column),
  );

  function find(symbol: keyof typeof CHARACTERS): Box | null {
    const cells = cellsWhere(grid, (value) => value === symbol);
    if (cells.length < 2) return cells.map(cellBox).at(0) ?? null;
    const { fr, en } = CHARACTERS[symbol];
    const fault = {
      fr: `il y a déjà un ${symbol} (${fr})`,
      en: `there is already a ${en} (${symbol})`,
    };
    throw refuse(fault, { row: cells[1].row - sky, column: cells[1].column });
  }
  function need(symbol: keyof typeof CHARACTERS): Box {
    const box = find(symbol);
    if (box) return box;
    const { fr, en } = CHARACTERS[symbol];
    throw refuse({
      fr: `pas de ${fr} ; placez un ${symbol}`,
      en: `no ${en}; mark one with ${symbol}`,
    });
  }

  const scenery = (symbol: string): string =>
    symbol === PLATFORM || symbol === LADDER ? symbol : AIR;
  const map = grid.map((symbols) => symbols.map(scenery).join(''));
  return { map, hero: need('@'), princess: need('P'), robot: find('R') };
}
