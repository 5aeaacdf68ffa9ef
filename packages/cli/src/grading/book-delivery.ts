import type { Text } from '@nsi/core';
import {
  bookFiles,
  bookReport,
  findPupil,
  pronoteLines,
  type Book,
  type BookReport,
  type Intake,
} from '@nsi/grader';
import { checkOneCopy, type Delivery, type OutputFlags } from './outputs';

const MAX_NAMES = 8;
const HOW_TO_CONFIRM = {
  fr: 'Ces élèves n’ont pas encore de note. Si tout est juste, ajoutez --confirm. Pour refuser : nsi book CARNET --clear proposals, avec --pupil "Nom Prénom" pour un seul élève',
  en: 'These pupils have no mark yet. If all of that is right, add --confirm. To refuse: nsi book BOOK --clear proposals, with --pupil "Full Name" for one pupil only',
};
const HOW_TO_ASSIGN = {
  fr: 'Pour attribuer une copie : nsi book CARNET --pupil "nom de la copie" --owner "Nom Prénom"',
  en: 'To say whose a copy is: nsi book BOOK --pupil "name of the copy" --owner "Full Name"',
};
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
    ...(flags.format === 'pronote' ? columnNotes(shown) : []),
  ];
  return { report, shown, files: bookFiles(book), notes };
}

function problemNotes({ problems }: BookReport): (Text | string)[] {
  const kinds = problems.map(({ kind }) => kind);
  return [
    ...problems.map(({ message }) => message),
    ...(kinds.includes('proposed') ? [HOW_TO_CONFIRM] : []),
    ...(kinds.includes('ambiguous') || kinds.includes('unlisted') ? [HOW_TO_ASSIGN] : []),
  ];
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

/** The column has no names, so she needs them to check it against Pronote's. */
function columnNotes(report: BookReport): (Text | string)[] {
  const lines = pronoteLines(report);
  const [fr, en] = report.copies.some(({ listed }) => listed)
    ? ['dans l’ordre de la liste', 'in the list’s order']
    : ['par nom de famille, faute de --roster', 'by surname, for want of --roster'];
  return [
    {
      fr: `Lignes à coller : ${lines.length}, ${fr}.`,
      en: `Lines to paste: ${lines.length}, ${en}.`,
    },
    ...lines.map(
      ({ label, cell }, at) => `${String(at + 1).padStart(4)}  ${cell.padStart(6)}  ${label}`,
    ),
  ];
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
