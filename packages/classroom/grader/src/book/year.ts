// A class's marks over several books.
import type { Book } from './book';
import { sameAmong, sole } from './lookup';
import { bookReport, type BookRow } from './rows';

/** A mark, or why there is none: no copy, none given yet, or one that the teacher has yet to see. */
export type YearCell = number | 'absent' | 'toDo' | 'toReview';

/** A class's marks, with a column for each book. */
export interface Year {
  /** The scale of the pupils' means: the books' own if they share one, else 20. */
  readonly outOf: number;
  readonly columns: readonly { readonly outOf: number; readonly mean: number | null }[];
  /** Those of the last class list come first, in its order. */
  readonly rows: readonly YearRow[];
}

/** One pupil's year. A cell is null if she is not in that book, or if it has no copy yet. */
export interface YearRow {
  readonly label: string;
  /** Whether there is a class list, and she is not on the last one. */
  readonly isOffList: boolean;
  readonly cells: readonly (YearCell | null)[];
  /** Of her marks alone, which all weigh the same. */
  readonly mean: number | null;
}

/** A pupil in one book. */
interface Entry {
  readonly name: string;
  readonly label: string;
  readonly listed: boolean;
  readonly traits: readonly string[];
  readonly cell: YearCell | null;
}

/** A pupil in several, by the book's rank. */
type Line = Entry & { readonly cells: Map<number, YearCell | null> };

/** The year's table, from the class's books in their order. A pupil is known again by her name. */
export function yearOf(books: readonly Book[]): Year {
  const scales = books.map(({ settings }) => settings.outOf);
  const outOf = sole([...new Set(scales)]) ?? 20;
  const lastListed = books.findLastIndex(({ pupils }) => pupils.some(({ listed }) => listed));
  const order = [...books.keys()].sort(
    (a, b) => +(b === lastListed) - +(a === lastListed) || b - a,
  );
  const lines: Line[] = [];
  for (const at of order) {
    const entries = entriesOf(books[at]);
    const [known, namesakes] = [sameAmong(lines), sameAmong(entries)];
    for (const entry of entries) {
      const line = lineOf(entry, namesakes(entry.name), known(entry.name));
      if (line && !line.cells.has(at)) line.cells.set(at, entry.cell);
      else {
        const listed = entry.listed && at === lastListed;
        lines.push({ ...entry, listed, cells: new Map([[at, entry.cell]]) });
      }
    }
  }
  const rows = lines.map(({ label, listed, cells: found }) => {
    const cells = books.map((_, at) => found.get(at) ?? null);
    const shares = cells.map((cell, at) => isMark(cell) && (cell * outOf) / scales[at]);
    return { label, isOffList: lastListed >= 0 && !listed, cells, mean: meanOf(shares) };
  });
  const columns = scales.map((scale, at) => ({
    outOf: scale,
    mean: meanOf(rows.map(({ cells }) => cells[at])),
  }));
  return { outOf, columns, rows };
}

function entriesOf(book: Book): Entry[] {
  const { copies: rows, problems } = bookReport(book);
  // A copy that may be some pupil's is not one more pupil.
  const offered = new Set(
    problems.flatMap(({ kind, copies }) => (kind === 'unlisted' ? [] : copies)),
  );
  return rows
    .filter(({ id }) => !offered.has(id))
    .map((row) => {
      const { traits = [], hint } = book.pupils.find(({ id }) => id === row.id) ?? {};
      const label = hint === undefined ? row.label : `${row.name} (${hint})`;
      const cell = book.copies.length > 0 || row.mark !== null ? cellOf(row) : null;
      return { name: row.name, label, listed: row.listed, traits, cell };
    });
}

function cellOf({ mark, review, state }: BookRow): YearCell {
  if (review) return 'toReview';
  return mark ?? (state === 'absent' ? 'absent' : 'toDo');
}

/** Homonyms go by what only one of them has, or by their places on a list of bare names. */
function lineOf(entry: Entry, namesakes: Entry[], lines: Line[]): Line | undefined {
  if (namesakes.length === 1 && lines.length === 1) return lines[0];
  const isBare = ({ listed, traits }: Entry): boolean => listed && traits.length === 0;
  if (namesakes.length === lines.length && [...namesakes, ...lines].every(isBare)) {
    return lines[namesakes.indexOf(entry)];
  }
  const holder = <One extends Entry>(all: One[], trait: string): One | undefined =>
    sole(all.filter(({ traits }) => traits.includes(trait)));
  const hers = entry.traits.filter((trait) => holder(namesakes, trait));
  return sole([...new Set(hers.flatMap((trait) => holder(lines, trait) ?? []))]);
}

const isMark = (cell: unknown): cell is number => typeof cell === 'number';

function meanOf(cells: readonly unknown[]): number | null {
  const marks = cells.filter(isMark);
  const total = marks.reduce((sum, mark) => sum + mark, 0);
  return marks.length > 0 ? Math.round((100 * total) / marks.length) / 100 : null;
}
