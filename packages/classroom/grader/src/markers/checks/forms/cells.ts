// The cells of a teacher's notebook, to make of it the one that pupils get.
import { isRecord } from '@nsi/core';

export interface Cell {
  readonly isCode: boolean;
  readonly source: string;
  readonly metadata?: { readonly nbgrader?: { readonly solution?: unknown } };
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
  let rank = -1;
  return editCells(json, ({ isCode, source }) => {
    if (!isCode || source.trim() === '') return source;
    const [from, to = Infinity] = starts.slice(++rank);
    const inside = pieces.filter(([line]) => from <= line && line < to);
    return inside.map(([, text]) => text).join('\n\n\n') || undefined;
  });
}

/** With no output, since one may show an answer. A cell for which `edit` gives nothing goes. */
export function editCells(json: string, edit: (cell: Cell) => string | undefined): string {
  const notebook = parsed(json);
  const cells = notebook.cells.flatMap((raw) => {
    const cell = cellOf(raw);
    const source = edit(cell)?.split(/(?<=\n)/);
    const blank = cell.isCode && { execution_count: null, outputs: [] };
    return source ? { ...raw, source, ...blank } : [];
  });
  return `${JSON.stringify({ ...notebook, cells }, null, 1)}\n`;
}
