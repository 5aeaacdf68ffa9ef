import { createGrid, type Cell, type Grid } from './grid';

/**
 * The lines of a text as any editor may have saved it: no BOM, no line endings, no trailing spaces.
 * Blank lines stay, so that an index still gives the line's number.
 */
export function splitLines(text: string): string[] {
  return rawLines(text).map((line) => line.trimEnd());
}

function rawLines(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);
}

/** What spaces mean in a text. */
export interface Layout {
  /** What stands between cells, as for `formatGrid`. Spaces round a cell are dropped. */
  readonly separator?: string;
  /** A space is a cell: short rows are filled with spaces, and only empty lines at either end are dropped. */
  readonly keepSpaces?: boolean;
}

function splitCells(text: string, { separator = '', keepSpaces = false }: Layout): string[][] {
  if (!keepSpaces) {
    const lines = splitLines(text).filter((line) => line !== '');
    if (separator === '') return lines.map((line) => Array.from(line));
    const between = separator.trim() || /\s+/;
    return lines.map((line) =>
      line
        .trim()
        .split(between)
        .map((cell) => cell.trim()),
    );
  }
  if (separator !== '') throw new RangeError('Give separator or keepSpaces, not both.');
  const lines = rawLines(text);
  const first = lines.findIndex((line) => line !== '');
  const last = lines.findLastIndex((line) => line !== '');
  const rows = lines.slice(first, last + 1).map((line) => Array.from(line));
  const columns = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
  return createGrid({ rows: rows.length, columns }, ({ row, column }) => rows[row][column] ?? ' ');
}

/** Reads one row a line, passing over blank lines. A cell is a character, unless `layout` says. */
export function parseGrid<T>(
  text: string,
  read: (text: string, cell: Cell) => T,
  layout?: Layout,
): T[][] {
  const rows = splitCells(text, layout ?? {});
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
