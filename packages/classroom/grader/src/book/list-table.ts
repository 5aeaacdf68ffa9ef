// Where the names are, in the lines of a class list.
import { plainName, wordsOf } from '../read/names';

export interface Line {
  readonly number: number;
  readonly cells: readonly string[];
  /** A quote left open has swallowed the lines that follow. */
  readonly isRunOn: boolean;
}

export interface Table {
  readonly above: readonly Line[];
  readonly header?: Line;
  /** A line above the headings that looks like a pupil, as when they were sorted with the rest. */
  readonly stray?: Line;
  readonly lines: readonly Line[];
  /** The columns that make the name, the surname first. */
  readonly name: readonly number[];
  readonly group?: number;
}

/** Headings, without case, accents, spaces or punctuation. */
const OF_PUPIL = '(de)?(l|s)?(eleves?|etudiants?)?';
const HEADINGS = {
  first: new RegExp(`^(prenoms?(usuel|1)?${OF_PUPIL}|(first|given)names?|forenames?)$`),
  last: new RegExp(`^(noms?(defamille|dusage|usuel)?${OF_PUPIL}|(last|family|sur)names?)$`),
  whole: new RegExp(
    `^((noms?(et)?prenoms?|prenoms?(et)?noms?|nomcomplet)${OF_PUPIL}|eleves?|etudiante?s?|identite|(full)?names?|(pupil|student)s?(name)?)$`,
  ),
  group: /^(n|no|numero)?(de|du)?(groupe?s?|equipes?|teams?|binomes?|trinomes?)(de)?(projet|tp)?$/,
};

/** These are surnames too, so they count only alone, or before what no first name is. */
const LABEL =
  'moyennes?|moy|totaux|total|effectifs?|bareme|coeff?(icient)?s?|mediane|ecart type|(note )?(min|max)(i|imum|imale)?|(class )?average|mean|median|' +
  'liste?|class(e| list)?|groupe?|premiere|terminale|seconde|page|date|annee( scolaire)?|trimestre|semestre';
const SEQUEL = '\\d.*|(de la|de l|des|du|of) .*|de (classe|groupe)|generale|classe';
const NO_PUPIL = [
  new RegExp(`^(${LABEL})( (${SEQUEL}))?$`),
  /^(classe|groupe?|premiere|terminale|seconde) [a-z]( \d+)?$/,
  /^\d+ (eleves?|pupils|students)|^eleves (de|du) |^(lycee|college) |\bnsi\b/,
  /^(edite|imprime|exporte|genere)e? le |^(printed|exported|generated) (on )?\d/,
];

/** Whether a text is plainly a title, a sum, a count or a footer. */
export function isNoPupil(text: string): boolean {
  const plain = wordsOf(text).join(' ');
  const isLabelled =
    /^(classe?|groupe?|professeure?|enseignante?|teacher|mati[èe]re|effectif|date|total|moyenne)\s*:|^[©#]/i;
  // `MARTIN Léa NSI` may be a pupil, with her option.
  const mayBeName = /^\p{Lu}{2,} \p{Lu}\p{Ll}+ /u.test(text) && !plain.startsWith('nsi ');
  return isLabelled.test(text) || (!mayBeName && NO_PUPIL.some((pattern) => pattern.test(plain)));
}

export function tableOf(all: readonly Line[]): Table {
  const filled = all.filter(({ cells }) => cells.some(Boolean));
  const table = underHeadings(filled) ?? { above: [], lines: filled, name: nameColumns(filled) };
  const [first, second] = table.name;
  // Pronote's `Élève` has the whole name, even beside `Prénom`.
  const both = table.lines.filter(({ cells }) => cells[first] && cells[second]);
  const repeats = both.filter(
    ({ cells }) => cells[first].includes(' ') && ` ${cells[first]} `.includes(` ${cells[second]} `),
  );
  const isRepeated =
    2 * repeats.length > both.length &&
    (both.length > 1 || HEADINGS.whole.test(plainName(table.header?.cells[first] ?? '')));
  return { ...table, name: table.name.slice(0, isRepeated ? 1 : 2) };
}

const widthOf = ({ cells }: Line): number => cells.filter(Boolean).length;

export function headingsIn({ cells }: Line): Pick<Table, 'name' | 'group'> | undefined {
  const plain = cells.map((cell) => plainName(cell.replace(/\(s\)|°/g, '')));
  const [first, last, whole, group] = Object.values(HEADINGS).map((heading) => {
    const at = plain.findIndex((cell) => heading.test(cell));
    return at === -1 ? undefined : at;
  });
  if (first !== undefined && last !== undefined) return { name: [last, first], group };
  const name = [whole, last, first].filter((column) => column !== undefined);
  return name.length > 0 ? { name, group } : undefined;
}

/**
 * A title may be `Élèves` too, so the headings are the widest such line. A pupil may be called
 * `NAME`, so one heading is not enough below a line that is as wide.
 */
function underHeadings(lines: readonly Line[]): Table | undefined {
  const found = lines.filter(headingsIn);
  const header = found.toSorted((a, b) => widthOf(b) - widthOf(a)).at(0);
  const headings = header && headingsIn(header);
  if (!headings) return undefined;
  const above = lines.slice(0, lines.indexOf(header));
  const mayBePupil = (line: Line): boolean =>
    widthOf(line) >= widthOf(header) &&
    headings.name.every((at) => isName(line.cells[at])) &&
    !isNoPupil(line.cells.join(' '));
  if (headings.name.length === 1 && header.cells.length > 1 && above.some(mayBePupil))
    return undefined;
  const stray = above.find(mayBePupil);
  const below = lines
    .slice(above.length + 1)
    .filter(({ cells }) => cells.join() !== header.cells.join());
  if (header.cells.length > 1) return { above, header, stray, lines: below, ...headings };
  // Under a lone heading, `MARTIN, Léa` is one name.
  return { above, header, stray, lines: below, name: nameColumns(below) };
}

/** A surname in capitals, beside a first name. */
const hasBoth = (cell: string): boolean => /\p{Lu}{2} \p{Lu}\p{Ll}|\p{Ll} \p{Lu}{2}/u.test(cell);

/** The line that shows pupils to be side by side: reading one a line would drop the others. */
export function sideBySide({ header, name }: Table, lines: readonly Line[]): Line | undefined {
  if (header && widthOf(header) > 1) {
    const headings = header.cells.map(plainName);
    const isRepeated = (at: number): boolean => headings.lastIndexOf(headings[at]) > at;
    return headingsIn(header)?.name.every(isRepeated) ? header : undefined;
  }
  const isWhole = (text = ''): boolean =>
    isName(text) && (hasBoth(text) || /^\p{Lu}\p{Ll}\S* \p{Lu}\p{Ll}/u.test(text));
  const count = (cellOf: (line: Line) => string): number =>
    new Set(lines.map(cellOf).filter(Boolean)).size;
  const isFull = (found: number): boolean => 2 * found > lines.length;
  const holdsNames = (at: number): boolean =>
    isFull(count(({ cells }) => (isWhole(cells[at]) ? cells[at] : '')));
  const holdsSurnames = (at: number): boolean =>
    lines.length > 1 &&
    isFull(
      count(({ cells }) =>
        isName(cells[at + 1]) && /^[\p{Lu} '’-]{3,}$/u.test(cells[at]) ? cells[at] : '',
      ),
    );
  const isSecond = (at: number): boolean =>
    name.includes(at) ? holdsNames(name[0]) && holdsNames(at) : holdsNames(at) || holdsSurnames(at);
  return lines[0].cells.slice(0, 100).some((_, at) => at > name[0] && isSecond(at))
    ? lines[0]
    : undefined;
}

function isName(cell = ''): boolean {
  return /^\p{L}[^\d@]+$/u.test(cell.replace(/[([].*/, '').trim());
}

/** The first one or two columns that hold names, mostly different; else the first with letters. */
function nameColumns(lines: readonly Line[]): number[] {
  const widest = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: Math.min(widest, 100) }, (_, at) =>
    lines.map(({ cells }) => cells[at] ?? ''),
  ).map((cells) => (cells.every((cell) => !cell || isNoPupil(cell)) ? [] : cells));
  const isMost = (count: number): boolean => 2 * count > lines.length;
  const first = columns.findIndex((cells) => isMost(cells.filter(isName).length));
  if (first === -1)
    return [
      Math.max(
        0,
        columns.findIndex((cells) => /\p{L}/u.test(cells.join())),
      ),
    ];
  if (isMost(columns[first].filter(hasBoth).length)) return [first];
  const isWhole = isMost(columns[first].filter((cell) => cell.includes(' ')).length);
  const next = columns.at(first + 1)?.filter(isName) ?? [];
  return isMost(isWhole ? new Set(next).size : next.length) ? [first, first + 1] : [first];
}
