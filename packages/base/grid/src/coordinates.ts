import { requireCell, type Cell } from './grid';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A cell as a spreadsheet names it: `B7` is column 1, row 6, and `AA` follows `Z`. */
export function formatCell(cell: Cell): string {
  const { row, column } = requireCell(cell);
  if (![row, column].every((index) => Number.isSafeInteger(index) && index >= 0)) {
    throw new RangeError(`Cell (${row}, ${column}) has no name: both must be whole, from 0.`);
  }
  let letters = '';
  for (let left = column; left >= 0; left = Math.floor(left / LETTERS.length) - 1) {
    letters = LETTERS[left % LETTERS.length] + letters;
  }
  return `${letters}${row + 1}`;
}

/** Reads `B7`, in any letter case. The cell may be outside your grid. */
export function parseCell(text: string): Cell {
  const parts = typeof text === 'string' && /^([a-z]{1,6})\s*0*([1-9]\d{0,7})$/i.exec(text.trim());
  if (!parts) throw new RangeError(`A cell is written like B7, got ${JSON.stringify(text)}.`);
  const digits = Array.from(parts[1].toUpperCase(), (letter) => LETTERS.indexOf(letter) + 1);
  const column = digits.reduce((total, digit) => total * LETTERS.length + digit) - 1;
  return { row: Number(parts[2]) - 1, column };
}
