// The files that hold a class list: CSV or plain text, a workbook, or another book.
import { isGameError } from '@nsi/core';
import { parse } from 'csv-parse/browser/esm/sync';
import { oneLine } from '../plain-text';
import { decodeText } from '../read/text';
import { text } from '../wording';
import type { Book, ListedPupil } from './book';
import { parseBook } from './format';
import { badLine, badList, pupilsOf, type ClassList } from './list-lines';
import { headingsIn, tableOf, type Line } from './list-table';
import { seatingOf } from './seats';
import { sheetsOf } from './workbook';

const MAX_MEGABYTES = 5;
const MAX_LINES = 10_000;
const DELIMITERS = [';', '\t', ',', '|', ':'];

/** Reads a class list from CSV, plain text, `.xlsx` or a book. Throws `bad-roster`. */
export async function readClassList(bytes: Uint8Array): Promise<ClassList> {
  const start = new TextDecoder().decode(bytes.subarray(0, 100));
  if (/^\s*\{/.test(start)) return { pupils: classOf(bookIn(bytes)), notes: [] };
  checkSize(bytes);
  if (!/^PK\W/.test(start)) return fromText(bytes);
  const sheets = (await sheetsOf(bytes)).filter(({ rows }) => rows.flat().some(Boolean));
  const { pupils, notes } = fromLines(
    (sheets.at(0)?.rows ?? []).map((row, at) => lineOf(row, at + 1)),
  );
  const others = sheets
    .slice(1)
    .map(({ name }) =>
      text(
        `Liste de la classe : seule la première feuille est lue, et non « ${oneLine(name)} ».`,
        `Class list: only the first sheet is read, and not "${oneLine(name)}".`,
      ),
    );
  return { pupils, notes: [...notes, ...others] };
}

/** The pupils of a list in CSV with any separator, or with one name a line. Throws `bad-roster`. */
export function parseClassList(bytes: Uint8Array): ListedPupil[] {
  checkSize(bytes);
  return fromText(bytes).pupils;
}

function checkSize({ length }: Uint8Array): void {
  if (length <= MAX_MEGABYTES * 1e6) return;
  throw badList(`elle dépasse ${MAX_MEGABYTES} Mo`, `it is over ${MAX_MEGABYTES} MB`);
}

function fromText(bytes: Uint8Array): ClassList {
  const content = decodeText(bytes).replace(/^sep=.(?=\n)/i, '');
  if (/^(PK\W|%PDF|\s*[<{])|\0/.test(content)) {
    throw badList(
      'on attend un fichier CSV ou .xlsx. Dans le tableur, choisissez « Enregistrer sous »',
      'expected a CSV or .xlsx file. In the spreadsheet, choose "Save as"',
    );
  }
  const plain = content.split('\n').map((line, at) => lineOf([line], at + 1));
  const filled = plain.filter(({ cells }) => cells[0]).length;
  checkLength(filled);
  const readings = DELIMITERS.map((delimiter) => linesOf(content, delimiter));
  const open = plain.find(({ cells }) => cells[0].split('"').length % 2 === 0);
  if (open && readings.some(({ length }) => length === 0)) {
    throw badLine(
      open,
      'ouvre des guillemets sans les fermer',
      'opens a quote and never closes it',
    );
  }
  const splitCount = (lines: Line[]): number =>
    lines.filter(({ cells }) => cells.length > 1).length;
  const [best] = readings.toSorted((a, b) => splitCount(b) - splitCount(a));
  // Among bare names, a comma here and there parts no columns.
  const isTable =
    2 * splitCount(best) > filled || best.some((line) => line.cells.length > 1 && headingsIn(line));
  return fromLines(
    isTable ? best : (readings.find((one) => one.length > 0 && splitCount(one) === 0) ?? plain),
  );
}

function fromLines(lines: readonly Line[]): ClassList {
  checkLength(lines.filter(({ cells }) => cells.some(Boolean)).length);
  return pupilsOf(tableOf(lines));
}

function checkLength(count: number): void {
  if (count > MAX_LINES)
    throw badList(`elle a plus de ${MAX_LINES} lignes`, `it has over ${MAX_LINES} lines`);
}

function lineOf(cells: readonly string[], number: number): Line {
  return {
    number,
    cells: cells.map((cell) =>
      oneLine(cell.replace(/\s+/g, ' ').replace(/\p{Cf}/gu, '')).normalize(),
    ),
    isRunOn:
      cells.some((cell) => /\n.*[;\t]/.test(cell)) ||
      /\S\n\S/.test(cells.length === 1 ? cells[0] : ''),
  };
}

/** None if a quote is never closed. */
function linesOf(content: string, delimiter: string): Line[] {
  const lines: Line[] = [];
  try {
    parse(content, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: delimiter !== '\t',
      on_record: (cells, info) => void lines.push(lineOf(cells, info.lines)),
    });
    return lines;
  } catch {
    return [];
  }
}

function bookIn(bytes: Uint8Array): Book {
  try {
    return parseBook(new TextDecoder().decode(bytes));
  } catch (error) {
    if (!isGameError(error)) throw error;
    throw badList(error.text.fr.slice(0, -1), error.text.en.slice(0, -1));
  }
}

/** A book's pupils and groups, as the next one's list. Moodle numbers them anew each time. */
export function classOf(book: Book): ListedPupil[] {
  const { seats } = seatingOf(book);
  const listed = seats.filter(({ pupil }) => pupil?.listed);
  const offered = new Set(seats.flatMap(({ candidates }) => candidates.map(({ id }) => id)));
  const members = listed.length > 0 ? listed : seats.filter(({ id }) => !offered.has(id));
  if (members.length === 0) throw badList('ce carnet n’a aucun élève', 'this book has no pupil');
  return members.map(({ name, pupil, entry, mates }) => {
    const unrefuted = pupil?.refused ? undefined : (pupil?.team ?? pupil?.group);
    const group = mates.length > 0 ? entry?.copy.name : unrefuted;
    return { name, ...(group && { group }), ...(pupil?.hint && { details: [pupil.hint] }) };
  });
}
