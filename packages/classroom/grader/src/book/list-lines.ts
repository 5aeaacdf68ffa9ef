// What a line of a class list is: a pupil, plainly something else, or a doubt that refuses the list.
import { GameError, type Text } from '@nsi/core';
import { wordsOf } from '../read/names';
import { text } from '../wording';
import { BOOK_LIMITS, type ListedPupil } from './book';
import { isNoPupil, sideBySide, type Line, type Table } from './list-table';

/** A class list, as it was read. */
export interface ClassList {
  readonly pupils: ListedPupil[];
  /** What was left out, apart from blank lines and headings. */
  readonly notes: Text[];
}

/** What the accents of the old Mac and DOS encodings become when read as Windows's. */
const GARBLED = /[\uFFFD‚ƒ„†‡ˆ‰‹•˜™]|\p{Ll}[ŽŠŒŸ‘“”]|Ã[©¨«§®¯´]/u;
const REMARK = /\s*[([][^)\]]*[)\]]?/g;
const TWO_NAMES = /\p{Lu}{2} \p{Lu}\p{Ll}\S* \p{Lu}{2}\S* \p{Lu}\p{Ll}/u;
/** A rank or a mark, which a new sorting or a new week changes. */
const SMALL_NUMBER = /^\d{1,3}([.,]\d*)?$/;

export function badList(fr: string, en: string, details = {}): GameError {
  const words = { fr: `Liste de la classe : ${fr}.`, en: `Class list: ${en}.` };
  return new GameError('bad-roster', words, details);
}

const shown = ({ cells }: Line): string => cells.filter(Boolean).join(' ; ').slice(0, 80);

export function badLine(line: Line, fr: string, en: string): GameError {
  const [at, what] = [line.number, shown(line)];
  return badList(`la ligne ${at} (« ${what} ») ${fr}`, `line ${at} ("${what}") ${en}`, {
    line: at,
  });
}

export function pupilsOf(table: Table): ClassList {
  const { header, above, lines } = table;
  checkEncoding(table);
  if (table.stray) {
    throw badLine(
      table.stray,
      'précède les titres des colonnes : si c’est un élève, remettez ceux-ci en tête ; sinon, retirez-la',
      'comes before the headings: if it is a pupil, put them back on top; if not, remove it',
    );
  }
  const names = new Map(lines.map((line) => [line, nameIn(line, table)]));
  const isSkipped = (line: Line): boolean => {
    const name = names.get(line) ?? '';
    // With no figure beside them, these are first names.
    if (/^(max|min)$/i.test(name)) return /\d/.test(line.cells.join());
    if (/\p{L}/u.test(name)) return isNoPupil(name);
    return line.cells.every((cell) => !/\p{L}/u.test(cell) || isNoPupil(cell));
  };
  const kept = lines.filter((line) => !isSkipped(line));
  const most = BOOK_LIMITS.pupils;
  if (kept.length > most)
    throw badList(`elle a plus de ${most} élèves`, `it has over ${most} pupils`);
  if (kept.length === 0) {
    throw badList(
      'aucun nom n’y figure. On attend une colonne « Élève », ou « Nom » et « Prénom »',
      'it has no name. Expected a column "Name", or "Last name" and "First name"',
    );
  }
  const shared = sideBySide(table, kept);
  if (shared) {
    throw badLine(
      shared,
      'semble avoir plusieurs élèves côte à côte : mettez-en un par ligne, ou donnez à chaque colonne son propre titre',
      'seems to have several pupils side by side: put one on each line, or give each column a heading of its own',
    );
  }
  const odd = oddOneOf(kept.map((line) => ({ line, name: names.get(line) ?? '' })));
  if (odd) {
    throw badLine(
      odd,
      'est-elle un élève ? Si oui, n’y laissez que son nom et son prénom ; sinon, retirez-la',
      'may or may not be a pupil. If it is, leave only her full name there; if not, remove it',
    );
  }
  if (header && hasUnreadNames(table, kept)) {
    throw badLine(
      header,
      'ne dit pas où sont les prénoms et les noms : intitulez ces colonnes « Nom » et « Prénom »',
      'does not say where the first and last names are: head them "Last name" and "First name"',
    );
  }
  return {
    pupils: kept.map((line) => pupilOf(line, names.get(line) ?? '', table)),
    notes: [...above, ...lines.filter(isSkipped)].map((line) =>
      text(
        `Liste de la classe : la ligne ${line.number} n’est pas un élève (« ${shown(line)} »).`,
        `Class list: line ${line.number} is no pupil ("${shown(line)}").`,
      ),
    ),
  };
}

function checkEncoding({ header, lines, name }: Table): void {
  const isGarbled = (line: Line): boolean =>
    line.cells.some((cell, at) => (line === header || name.includes(at)) && GARBLED.test(cell));
  const found = [...(header ? [header] : []), ...lines].find(isGarbled);
  if (!found) return;
  throw badLine(
    found,
    'a des accents illisibles, à cause de l’encodage du fichier : enregistrez-le en « CSV UTF-8 » ou en .xlsx',
    'has unreadable accents, because of the file’s encoding: save it as "CSV UTF-8" or as .xlsx',
  );
}

function nameIn({ cells }: Line, { name }: Table): string {
  const parts = name.map((at) => (cells.at(at) ?? '').replace(REMARK, '').trim());
  return parts
    .join(' ')
    .replace(/^\d+(?:[.)]| -)? +(?=\p{Lu}\S* \p{L})|,(?= )/gu, '')
    .trim();
}

/** The first line that is unlike most in a way that a name would not be. */
function oddOneOf(all: readonly { line: Line; name: string }[]): Line | undefined {
  const signs: ((one: (typeof all)[0]) => boolean)[] = [
    ({ name }) => /\d/.test(name),
    // The teacher.
    ({ name }) => /^(M\.|Mme|Mrs?\.?|Ms\.?|Monsieur|Madame) /.test(name),
    // A sentence, where the others are in capitals or start with one.
    ({ name }) =>
      /^\p{Lu}/u.test(name) &&
      /\s(?!dell|bint|ould|vande)\p{Ll}{4}/u.test(name) &&
      !/^\p{Lu}{2}\S* \S+$/u.test(name),
    // A subheading, in a table.
    ({ name, line }) =>
      wordsOf(name).length === 1 &&
      line.cells.length > 1 &&
      line.cells.filter(Boolean).length === 1,
  ];
  const isNoName = ({ name, line }: (typeof all)[0]): boolean =>
    !/\p{L}/u.test(name) ||
    /[:;=@/"\t]/.test(name) ||
    /^[a-z]$/i.test(name) ||
    TWO_NAMES.test(name) ||
    name.length > BOOK_LIMITS.name ||
    line.isRunOn;
  const rare = signs
    .map((sign) => all.filter(sign))
    .filter(({ length }) => 2 * length <= all.length);
  return (all.find(isNoName) ?? rare.flat().at(0))?.line;
}

/** One word a pupil, beside a column of as many other words, is half of each name. */
function hasUnreadNames({ name, group }: Table, lines: readonly Line[]): boolean {
  const column = (at: number): string[] => lines.map(({ cells }) => cells[at] ?? '');
  const isMost = (count: number): boolean => 2 * count > lines.length && count > 1;
  if (name.length > 1 || !isMost(column(name[0]).filter((cell) => !cell.includes(' ')).length))
    return false;
  return [name[0] - 1, name[0] + 1].some(
    (at) =>
      at !== group &&
      isMost(new Set(column(at).filter((cell) => /^[\p{L}-]{3,}$/u.test(cell))).size),
  );
}

function pupilOf({ cells }: Line, name: string, table: Table): ListedPupil {
  const group = table.group === undefined ? '' : (cells.at(table.group) ?? '');
  const details = cells
    .flatMap((cell, at) => (table.name.includes(at) ? (cell.match(REMARK) ?? []) : cell))
    .map((cell) => cell.replace(/[()[\]]/g, '').trim())
    .filter((cell) => cell !== '' && cell !== group && !SMALL_NUMBER.test(cell));
  return { name, ...(group !== '' && { group }), ...(details.length > 0 && { details }) };
}
