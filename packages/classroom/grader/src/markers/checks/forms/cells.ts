// The cells of a teacher's notebook, to make of it the one that pupils get.
import { isRecord } from '@nsi/core';

export interface Cell {
  readonly isCode: boolean;
  readonly source: string;
  readonly metadata?: { readonly nbgrader?: Readonly<Record<string, unknown>> };
}

const cellOf = ({ cell_type, source, metadata }: Record<string, unknown>): Cell => ({
  isCode: cell_type === 'code',
  source: [source]
    .flat()
    .filter((part) => typeof part === 'string')
    .join(''),
  metadata: metadata as Cell['metadata'],
});

function parsed(json: string): { cells: Record<string, unknown>[] } {
  const notebook = JSON.parse(json.replace(/(?!\s)\p{Cc}/gu, '')) as { cells?: unknown };
  return {
    ...notebook,
    cells: Array.isArray(notebook.cells) ? notebook.cells.filter(isRecord) : [],
  };
}

/** Each with the lines that it has in the program, whose cells of code have these `starts`. */
export function cellsOf(
  json: string,
  starts: readonly number[],
): (Cell & { from: number; to: number })[] {
  let rank = 0;
  return parsed(json)
    .cells.map(cellOf)
    .map((cell) => {
      const [from, to = 1e9] = cell.isCode && cell.source.trim() ? starts.slice(rank++) : [0, 0];
      return { ...cell, from, to };
    });
}

/** A cell that is written to a file which the notebook then runs is code like any other. */
export function withRunCells(json: string): string {
  const run = [...json.matchAll(/%run (?:-\w )*(\w+\.py)/g)].map(([, name]) => name);
  const written = run.filter((name) => json.includes(`%%writefile ${name}`));
  const magic = new RegExp(String.raw`^%(%writefile|run) (-\w )*(${written.join('|')})\s*?$`, 'gm');
  return written.length > 0 ? editCells(json, ({ source }) => source.replace(magic, 'pass')) : json;
}

/** The text of its cells of Markdown. */
export const proseOf = (json: string): string =>
  parsed(json)
    .cells.filter(({ cell_type }) => cell_type === 'markdown')
    .map((cell) => cellOf(cell).source.trim())
    .join('\n\n');

/** Her cells of prose, and in each cell of code only these pieces of it, found by their lines. */
export function withPieces(
  json: string,
  starts: readonly number[],
  pieces: readonly (readonly [line: number, text: string])[],
): string {
  const cells = cellsOf(json, starts);
  return editCells(json, ({ source }, rank) => {
    const { from, to } = cells[rank];
    if (to === 0) return source;
    const inside = pieces.filter(([line]) => from <= line && line < to);
    return inside.map(([, text]) => text).join('\n\n\n') || undefined;
  });
}

/** With no output, since one may show an answer. A cell for which `edit` gives nothing goes. */
export function editCells(
  json: string,
  edit: (cell: Cell, rank: number) => string | undefined,
): string {
  const notebook = parsed(json);
  const cells = notebook.cells.flatMap((raw, rank) => {
    const cell = cellOf(raw);
    const source = edit(cell, rank)?.split(/(?<=\n)/);
    const blank = cell.isCode && { execution_count: null, outputs: [] };
    return source ? { ...raw, source, ...blank } : [];
  });
  return `${JSON.stringify({ ...notebook, cells }, null, 1)}\n`;
}
