import { GameError } from '@nsi/core';
import { DELIMITERS, readSheet, type Cell, type Sheet } from './sheet';

/** Where things are in a Moodle worksheet. A column that it lacks is -1. */
export interface Layout {
  readonly sheet: Sheet;
  readonly header: readonly Cell[];
  readonly participants: readonly Participant[];
  readonly identifier: number;
  /** Absent when the marking is anonymous. */
  readonly name: number;
  /** Only a team assignment has it. */
  readonly group: number;
  readonly grade: number;
  readonly maximum: number;
  /** Says no when the grade is locked. */
  readonly changeable: number;
  readonly feedback: number;
  /** When the grade or the feedback was last changed. */
  readonly gradedAt: number;
}

export interface Participant {
  readonly id: string;
  readonly row: readonly Cell[];
}

export const textAt = (row: readonly Cell[], column: number): string =>
  column === -1 ? '' : (row.at(column)?.text ?? '');

const IDENTIFIER = /^(identifiant|identifier)$/;
const NAME = /^(nom|nomcomplet|name|fullname|vollstandigername|nom(bre|e)completo|volledigenaam)$/;
const GROUP = /^(groupe?|grupp?[eo]|groep)$/;
const CHANGEABLE = /^(lanotepeutetremodifiee|gradecanbechanged)$/;
export const NO = /^(no|non|nein|nee|não)$/i;
const GRADE = /^(note|grade)$/;
const MAXIMUM = /^(notemaximale|maximumgrade)$/;
const SCALE = /^(bareme|scale)$/;
const FEEDBACK = /feedback|[ck]omm?ent/;
/** `Participant 42`, `Teilnehmer/in42`, `Participante42`. */
const PARTICIPANT = /^(?:\p{L}[\p{L}\s/()._-]*)?(\d+)$/u;
/** A site chooses its number of decimals, from 0 to 5. */
const MOODLE_NUMBER = /^\d+([.,]\d{1,5})?$/;
const YES = /^(yes|oui|ja|s[iíì]|sim)$/i;
const GRADED_AT = /^(dernieremodificationnote|lastmodifiedgrade)$/;

export function badWorksheet(fr: string, en: string): GameError {
  return new GameError('bad-worksheet', {
    fr: `Feuille d’évaluation : ${fr}.`,
    en: `Grading worksheet: ${en}.`,
  });
}

export function readLayout(bytes: Uint8Array): Layout {
  for (const find of [byHeadings, byOrder]) {
    for (const delimiter of DELIMITERS) {
      const layout = find(readSheet(bytes, delimiter));
      if (layout?.participants.length === 0) {
        throw badWorksheet('aucune ligne « Participant »', 'it has no "Participant" row');
      }
      if (layout) return layout;
    }
  }
  throw badWorksheet(
    'on attend le fichier CSV de Moodle, avec les colonnes « Identifiant » et « Note »',
    'expected Moodle’s CSV file, with the columns "Identifier" and "Grade"',
  );
}

function columnOf(header: readonly Cell[], heading: RegExp): number {
  const plain = (text: string): string => text.normalize('NFKD').replace(/[^a-z]/gi, '');
  return header.findIndex(({ text }) => heading.test(plain(text).toLowerCase()));
}

function participantsIn(rows: Sheet['rows'], column: number): Layout['participants'] {
  return rows.flatMap((row) => {
    const id = PARTICIPANT.exec(row.at(column)?.text ?? '')?.[1];
    return id === undefined ? [] : { id, row };
  });
}

/** In French and in English, the columns may come in any order, under a title or not. */
function byHeadings(sheet: Sheet): Layout | undefined {
  const header = sheet.rows.find((row) => columnOf(row, IDENTIFIER) >= 0);
  if (!header || columnOf(header, GRADE) === -1) return undefined;
  if (columnOf(header, SCALE) >= 0) {
    throw badWorksheet(
      'ce devoir est évalué par un barème, et non par des points',
      'this assignment is graded on a scale, not in points',
    );
  }
  const rows = sheet.rows.slice(sheet.rows.indexOf(header) + 1);
  return {
    sheet,
    header,
    participants: participantsIn(rows, columnOf(header, IDENTIFIER)),
    identifier: columnOf(header, IDENTIFIER),
    name: columnOf(header, NAME),
    group: columnOf(header, GROUP),
    grade: columnOf(header, GRADE),
    maximum: columnOf(header, MAXIMUM),
    changeable: columnOf(header, CHANGEABLE),
    feedback: columnOf(header, /^feedback/),
    gradedAt: columnOf(header, GRADED_AT),
  };
}

/** In other languages, Moodle's order tells: the grade comes just before its constant maximum. */
function byOrder(sheet: Sheet): Layout | undefined {
  const [header, ...rows] = sheet.rows;
  const participants = participantsIn(rows, 0);
  if (participants.length === 0 || columnOf(header, MAXIMUM) >= 0) return undefined;
  const texts = (column: number): string[] =>
    participants.map(({ row }) => row.at(column)?.text ?? '');
  const maximum = header.findLastIndex((_, column) => {
    const [first, ...others] = texts(column);
    // A whole number may be a group's name, but only the maximum comes before a yes or a no.
    const isPlaced =
      /[.,]/.test(first) ||
      [column + 1, column + 2].some((at) =>
        texts(at).every((text) => YES.test(text) || NO.test(text)),
      );
    return MOODLE_NUMBER.test(first) && isPlaced && others.every((text) => text === first);
  });
  const isGrade = (text: string): boolean => text === '' || MOODLE_NUMBER.test(text);
  if (maximum < 2 || !texts(maximum - 1).every(isGrade)) return undefined;
  const after = columnOf(header.slice(maximum), FEEDBACK);
  const feedback = after === -1 ? -1 : maximum + after;
  return {
    sheet,
    header,
    participants,
    identifier: 0,
    name: columnOf(header, NAME),
    group: columnOf(header, GROUP),
    grade: maximum - 1,
    maximum,
    // The state of the marking workflow may come in between.
    changeable:
      [maximum + 1, maximum + 2].find((at) => texts(at).some((text) => NO.test(text))) ?? -1,
    feedback,
    // Two dates follow, each with a word in brackets: the submission's, then the grade's.
    gradedAt: header.findLastIndex(({ text }, at) => at > maximum && /\(.+\)$/.test(text)),
  };
}
