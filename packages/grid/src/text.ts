import type { Cell, Grid } from './grid';

/**
 * The lines of a text as any editor may have saved it: no BOM, no line endings, no trailing spaces.
 * Blank lines stay, so that an index still gives the line's number.
 */
export function splitLines(text: string): string[] {
  return text
    .replace(/^\uFEFF/, '')
    .split(/\r\n|\r|\n/)
    .map((line) => line.trimEnd());
}

/** Reads one cell a character and one row a line, passing over blank lines. */
export function parseGrid<T>(text: string, read: (character: string, cell: Cell) => T): T[][] {
  const rows = splitLines(text)
    .filter((line) => line !== '')
    .map((line) => Array.from(line));
  const ragged = rows.findIndex((characters) => characters.length !== rows[0].length);
  if (ragged !== -1) {
    throw new RangeError(
      `Row ${ragged + 1} has ${rows[ragged].length} cells, but row 1 has ${rows[0].length}.`,
    );
  }
  return rows.map((characters, row) =>
    characters.map((character, column) => read(character, { row, column })),
  );
}

/** One line a row, with `separator` between cells. */
export function formatGrid<T>(
  grid: Grid<T>,
  write: (value: T, cell: Cell) => string,
  separator = '',
): string {
  return grid
    .map((values, row) => values.map((value, column) => write(value, { row, column })))
    .map((cells) => cells.join(separator))
    .join('\n');
}
