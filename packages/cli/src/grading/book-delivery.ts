import type { Text } from '@nsi/core';
import {
  bookFiles,
  bookReport,
  findPupil,
  type Book,
  type BookReport,
  type Intake,
} from '@nsi/grader';
import { checkOneCopy, type Delivery, type OutputFlags } from './outputs';

const MAX_NAMES = 8;
const HOW_TO_ACCEPT = {
  fr: 'Lisez ces copies, puis ajoutez --reviewed pour accepter toutes leurs notes. Pour en changer une, gardez un carnet (--book CARNET), puis : nsi book CARNET --pupil "Nom Prénom" --mark 12',
  en: 'Read these copies, then add --reviewed to accept all their marks. To change one, keep a book (--book BOOK), then: nsi book BOOK --pupil "Full Name" --mark 12',
};

/** A book's outputs. `pupil` is the name of the one to print alone. */
export function deliveryOf(
  book: Book,
  flags: OutputFlags,
  pupil?: string,
): Delivery & { notes: (Text | string)[] } {
  const report = bookReport(book);
  const only = pupil === undefined ? undefined : findPupil(book, pupil);
  const rows = report.copies.filter(
    ({ id, copy }) => only === undefined || [id, copy].includes(only),
  );
  const shown = { ...report, copies: only === undefined ? rows : rows.slice(0, 1) };
  checkOneCopy(flags, shown.copies.length);
  const isExport = flags.format === 'pronote' || flags.worksheet !== undefined;
  const notes = [
    ...problemNotes(report),
    ...(isExport ? exportNotes(report) : []),
    ...(flags.format === 'pronote' ? [columnNote(report)] : []),
  ];
  return { report, shown, files: bookFiles(book), notes };
}

function problemNotes({ problems }: BookReport): (Text | string)[] {
  if (problems.every(({ kind }) => kind === 'unused'))
    return problems.map(({ message }) => message);
  const advice = {
    fr: 'Pour attribuer une copie : nsi book CARNET --pupil "nom de la copie" --owner "Nom Prénom"',
    en: 'To say whose a copy is: nsi book BOOK --pupil "name of the copy" --owner "Full Name"',
  };
  return [...problems.map(({ message }) => message), advice];
}

function exportNotes({ copies }: BookReport): Text[] {
  const blank = copies.filter(({ mark, state }) => mark === null && state !== 'absent');
  const doubted = copies.filter(({ mark, review }) => mark !== null && review);
  return [
    ...naming(
      blank.map(({ label }) => label),
      'Notes encore à donner, laissées vides',
      'Marks still to give, left blank',
    ),
    ...naming(
      doubted.map(({ label }) => label),
      'Notes en attente de votre vérification, laissées vides',
      'Marks that wait for your review, left blank',
      Infinity,
    ),
    ...(doubted.length > 0 ? [HOW_TO_ACCEPT] : []),
  ];
}

/** The column has no names, so she needs its two ends to check it against Pronote's. */
function columnNote({ copies }: BookReport): Text {
  const listed = copies.filter((row) => row.listed);
  const rows = listed.length > 0 ? listed : copies;
  const [first, last] = [rows.at(0)?.label ?? '', rows.at(-1)?.label ?? ''];
  const [fr, en] =
    listed.length > 0
      ? ['dans l’ordre de la liste', 'in the list’s order']
      : ['par nom de famille, faute de --roster', 'by surname, for want of --roster'];
  return {
    fr: `Lignes à coller : ${rows.length}, de ${first} à ${last}, ${fr}.`,
    en: `Lines to paste: ${rows.length}, from ${first} to ${last}, ${en}.`,
  };
}

export function savedNotes(path: string, intake?: Intake): Text[] {
  const { added = [], replaced = [], outdated = [] } = intake ?? {};
  return [
    ...naming(added, 'Copies ajoutées', 'Copies added'),
    ...naming(replaced, 'Copies remplacées', 'Copies replaced'),
    ...naming(
      outdated,
      'Anciennes versions ignorées, puisque vous les aviez remplacées',
      'Earlier versions ignored, since you had replaced them',
    ),
    { fr: `Carnet de notes : ${path}`, en: `Gradebook: ${path}` },
  ];
}

export function naming(names: readonly string[], fr: string, en: string, most = MAX_NAMES): Text[] {
  if (names.length === 0) return [];
  const shown =
    names.slice(0, most).join(', ') + (names.length > most ? `… (${names.length})` : '');
  return [{ fr: `${fr} : ${shown}`, en: `${en}: ${shown}` }];
}
