// A CSV file that can be edited cell by cell. Parsers forget quotes and spacing, so none is used.
import { encodingOf, iconv } from '../read/text';

export interface Cell {
  readonly text: string;
  readonly isQuoted: boolean;
  readonly start: number;
  readonly end: number;
}

export interface Sheet {
  readonly delimiter: string;
  readonly rows: readonly (readonly Cell[])[];
  /** The file with new text at some places, and every other byte as it was. */
  readonly edit: (edits: readonly Edit[]) => Uint8Array;
}

export interface Edit {
  readonly row: readonly Cell[];
  readonly column: number;
  readonly text: string;
}

export const DELIMITERS = [',', ';', '\t', ':', '|'];

export function readSheet(bytes: Uint8Array, delimiter: string): Sheet {
  // Narrow encodings are held as Latin-1, one character a byte, so that none is ever altered.
  const encoding = encodingOf(bytes);
  const held = /^utf-(16|32)/.test(encoding) ? encoding : 'iso-8859-1';
  const raw = iconv.decode(bytes, held, { stripBOM: false });
  const decode = (text: string): string => iconv.decode(iconv.encode(text, held), encoding);
  const encode = (text: string): string => iconv.decode(iconv.encode(text, encoding), held);

  const edit = (edits: readonly Edit[]): Uint8Array => {
    let [result, done] = ['', 0];
    const widths = new Map<readonly Cell[], number>();
    for (const { row, column, text } of edits) {
      // A row that stops short of the column gets the delimiters that it lacks.
      const cell = row.at(column);
      const start = cell?.start ?? row[row.length - 1].end;
      const gap = cell ? 0 : column + 1 - (widths.get(row) ?? row.length);
      if (!cell) widths.set(row, column + 1);
      const isQuoted = cell?.isQuoted === true || /["\r\n ]/.test(text) || text.includes(delimiter);
      const written = isQuoted ? `"${text.replaceAll('"', '""')}"` : text;
      result += raw.slice(done, start) + delimiter.repeat(gap) + encode(written);
      done = cell?.end ?? start;
    }
    // Whoever gave one of Node's buffers gets one back.
    return (bytes.constructor as typeof Uint8Array).from(
      iconv.encode(result + raw.slice(done), held),
    );
  };
  return { delimiter, rows: split(raw, delimiter, decode), edit };
}

function split(raw: string, delimiter: string, decode: (text: string) => string): Cell[][] {
  const field = new RegExp(
    `( *"([^"]*(?:""[^"]*)*)" *|[^${delimiter}\\r\\n]*)([${delimiter}]|\\r*\\n|\\r|$)`,
    'y',
  );
  field.lastIndex = /^(\uFEFF|\xEF\xBB\xBF)?/.exec(raw)?.[0].length ?? 0;
  const rows: Cell[][] = [[]];
  for (let match = field.exec(raw); match; match = field.exec(raw)) {
    const [, whole, , after] = match;
    const quoted = match.at(2);
    rows[rows.length - 1].push({
      text: decode(quoted?.replaceAll('""', '"') ?? whole).trim(),
      isQuoted: quoted !== undefined,
      start: match.index,
      end: match.index + whole.length,
    });
    if (after === '') break;
    if (after !== delimiter) rows.push([]);
  }
  return rows;
}
