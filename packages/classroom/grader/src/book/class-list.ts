import { GameError } from '@nsi/core';
import { parse } from 'csv-parse/browser/esm/sync';
import { decodeText } from '../read/text';
import { oneLine } from '../plain-text';
import { BOOK_LIMITS, type ListedPupil } from './book';

const MAX_MEGABYTES = 5;
const DELIMITERS = [';', '\t', ',', '|', ':'];

/** Headings, without case, accents, spaces or punctuation. The likeliest column comes first. */
const OF_PUPIL = '(de)?(l|s)?(eleves?|etudiants?)?';
const HEADINGS = {
  first: new RegExp(`^(prenoms?(usuel|1)?${OF_PUPIL}|(first|given)names?|forenames?)$`),
  last: new RegExp(`^(noms?(defamille|dusage|usuel)?${OF_PUPIL}|(last|family|sur)names?)$`),
  whole: new RegExp(
    `^((noms?(et)?prenoms?|prenoms?(et)?noms?|nomcomplet)${OF_PUPIL}|eleves?|etudiante?s?|identite|(full)?names?|(pupil|student)s?(name)?)$`,
  ),
  group: /^(n|no|numero)?(de|du)?(groupe?s?|equipes?|teams?|binomes?|trinomes?)(de)?(projet|tp)?$/,
};
/** What a table has besides its pupils: a sum, a count, a date, a remark. */
const NO_PUPIL =
  /^(moyennes?( (de|du|générale).*)?|totaux|total|effectifs?|(class )?average|mean)$|^\d+ ?(élèves?|pupils|students)|\d[/-]\d|[:©#=]|^page \d/iu;

type Row = readonly string[];

interface Table {
  readonly rows: readonly Row[];
  /** The columns that make the name, the surname first. */
  readonly name: readonly number[];
  readonly group?: number;
}

/**
 * Reads a class list as Pronote, Moodle or a spreadsheet saves it: CSV with any separator, or one
 * name a line. Throws `bad-roster`.
 */
export function parseClassList(bytes: Uint8Array): ListedPupil[] {
  if (bytes.length > MAX_MEGABYTES * 1e6) {
    throw badList(`elle dépasse ${MAX_MEGABYTES} Mo`, `it is over ${MAX_MEGABYTES} MB`);
  }
  const text = decodeText(bytes).replace(/^sep=.\r?\n/i, '');
  if (/^(PK\W|%PDF|\s*[<{])|\0/.test(text)) {
    throw badList(
      'on attend un fichier CSV. Dans le tableur, choisissez « Enregistrer sous », puis CSV',
      'expected a CSV file. In the spreadsheet, choose "Save as", then CSV',
    );
  }
  const readings = DELIMITERS.map((delimiter) => rowsOf(text, delimiter));
  // Under a wrong separator, `Nom;Prénom` would pass for the one heading `Nom Prénom`.
  readings.sort((a, b) => splitCount(b) - splitCount(a));
  const table = readings.map(underHeadings).find(Boolean) ?? withoutHeadings(readings[0]);
  const pupils = table.rows.flatMap((row) => pupilOf(row, table));
  if (pupils.length === 0)
    throw badList(
      'aucun nom n’y figure. On attend une colonne « Élève », ou « Nom » et « Prénom »',
      'it has no name. Expected a column "Name", or "Last name" and "First name"',
    );
  if (pupils.length <= BOOK_LIMITS.pupils) return pupils;
  const most = BOOK_LIMITS.pupils;
  throw badList(`elle a plus de ${most} élèves`, `it has over ${most} pupils`);
}

function badList(fr: string, en: string): GameError {
  return new GameError('bad-roster', {
    fr: `Liste de la classe : ${fr}.`,
    en: `Class list: ${en}.`,
  });
}

/** No rows if a quote is never closed. */
function rowsOf(text: string, delimiter: string): Row[] {
  const lenient = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
  try {
    const rows = parse(text, { delimiter, record_delimiter: ['\r\n', '\n', '\r'], ...lenient });
    return rows.map((row) => row.map((cell) => oneLine(cell.replace(/\s+/g, ' ')).normalize()));
  } catch {
    return [];
  }
}

function splitCount(rows: readonly Row[]): number {
  return rows.length === 0 ? -1 : rows.filter((row) => row.length > 1).length;
}

function columnOf(row: Row, heading: RegExp): number | undefined {
  const plain = (cell: string): string => cell.normalize('NFKD').replace(/[^a-z\d]/gi, '');
  const found = row.findIndex((cell) => heading.test(plain(cell).toLowerCase()));
  return found === -1 ? undefined : found;
}

function headingsIn(row: Row): Omit<Table, 'rows'> | undefined {
  const [first, last, whole, group] = Object.values(HEADINGS).map((one) => columnOf(row, one));
  if (first !== undefined && last !== undefined) return { name: [last, first], group };
  const name = [whole, last, first].filter((column) => column !== undefined);
  return name.length > 0 ? { name, group } : undefined;
}

/** A title may be `Élèves` too, so the headings are the widest such row. */
function underHeadings(rows: readonly Row[]): Table | undefined {
  const width = (row: Row): number => row.filter(Boolean).length;
  const header = rows
    .filter(headingsIn)
    .sort((a, b) => width(b) - width(a))
    .at(0);
  const headings = header && headingsIn(header);
  if (!headings) return undefined;
  const below = rows.slice(rows.indexOf(header) + 1).filter((row) => row.join() !== header.join());
  // Under a lone heading, `MARTIN, Léa` is one name.
  if (header.length === 1) return { rows: below.map((row) => [row.join(' ').trim()]), name: [0] };
  return { rows: below, ...headings };
}

const NAME = /^\p{L}[\p{L}\p{M}\s'’.,-]+$/u;
/** As `copie-01`, when no column has plainer names. */
const NUMBERED_NAME = /^\p{L}[\p{L}\p{M}\d\s'’.,_()-]+$/u;

/** The name is then in the first one or two columns that hold names, mostly different. */
function withoutHeadings(all: readonly Row[], pattern = NAME): Table {
  const isName = (cell = ''): boolean => pattern.test(cell);
  const filled = all.filter((row) => row.some(Boolean));
  const isMost = (count: number): boolean => 2 * count > filled.length;
  const widest = filled.reduce((most, row) => (row.length > most.length ? row : most), []);
  const name = [...widest.keys()]
    .filter((at) => isMost(new Set(filled.map((row) => row.at(at)).filter(isName)).size))
    .filter((at, _, found) => at <= found[0] + 1);
  if (name.length === 0 && pattern === NAME) return withoutHeadings(all, NUMBERED_NAME);
  const start = all.findIndex(
    (row, index) => name.every((at) => isName(row[at])) && !isTitle(all, index),
  );
  return { rows: start === -1 ? [] : all.slice(start), name };
}

/** Among bare names, a title says what it is, or stands apart. */
function isTitle(rows: readonly Row[], index: number): boolean {
  const isBlank = (row: Row): boolean => !row.some(Boolean);
  const below = rows.slice(index + 1, index + 4).map(isBlank);
  const standsApart = below.join() === 'true,false,false';
  return (
    standsApart ||
    /^(liste?|classe?|élèves|première|terminale|groupe?)(?!\p{L})|\bNSI\b/iu.test(
      rows[index].join(' '),
    )
  );
}

function pupilOf(row: Row, table: Table): ListedPupil[] {
  const [first = '', second = ''] = table.name.map((at) => row.at(at) ?? '');
  // Pronote's `Élève` has the whole name, even beside `Prénom`.
  const name = (
    ` ${first} `.toLowerCase().includes(` ${second} `.toLowerCase()) && first !== second
      ? first
      : `${first} ${second}`
  ).trim();
  if (!/\p{L}/u.test(name) || NO_PUPIL.test(name)) return [];
  const group = table.group === undefined ? '' : (row.at(table.group) ?? '');
  return [{ name, ...(group !== '' && { group }) }];
}
