import { cellsWhere, parseGrid, type Cell, type Grid } from '@nsi/grid';
import { badArgument, isCell, requireMatrix } from './argument';

/** The seven pieces, in the order that the seed draws from. */
export const KINDS = ['L', 'J', 'T', 'I', 'O', 'Z', 'S'] as const;

/** One of `KINDS`. */
export type Kind = (typeof KINDS)[number];

/** A piece as it is drawn: its cells are in reading order. */
export interface Tetromino {
  readonly kind: Kind;
  readonly cells: readonly Cell[];
}

export function isKind(value: unknown): value is Kind {
  return KINDS.includes(value as Kind);
}

export function requireKind(value: unknown): void {
  if (isKind(value)) return;
  const letters = KINDS.join(', ');
  throw badArgument('kind', { fr: `une lettre parmi ${letters}`, en: `one of ${letters}` }, value);
}

function draw(...rows: string[]): Grid<Kind | null> {
  return parseGrid(rows.join('\n'), (letter) => (isKind(letter) ? letter : null));
}

/** Each piece in its square box, as it spawns. */
export const SHAPES: Readonly<Record<Kind, Grid<Kind | null>>> = {
  L: draw('..L', 'LLL', '...'),
  J: draw('J..', 'JJJ', '...'),
  T: draw('.T.', 'TTT', '...'),
  I: draw('....', 'IIII', '....', '....'),
  O: draw('....', '.OO.', '.OO.', '....'),
  Z: draw('ZZ.', '.ZZ', '...'),
  S: draw('.SS', 'SS.', '...'),
};

/** The cells that a shape fills when its top left corner is on `corner`, in reading order. */
export function shapeCells(shape: Grid<unknown>, corner: Cell = { row: 0, column: 0 }): Cell[] {
  requireMatrix('shape', shape);
  if (!isCell(corner)) {
    const expected = { fr: 'une case { row, column }', en: 'a { row, column } cell' };
    throw badArgument('corner', expected, corner);
  }
  const cells = cellsWhere(shape, (value) => value !== null);
  return translate(cells, corner);
}

export function translate(cells: readonly Cell[], by: Cell): Cell[] {
  return cells.map(({ row, column }) => ({ row: row + by.row, column: column + by.column }));
}

/** The same text for the same shape, wherever it lies. */
export function outlineOf(cells: readonly Cell[]): string {
  return cells.map(({ row, column }) => [row - cells[0].row, column - cells[0].column]).join();
}
