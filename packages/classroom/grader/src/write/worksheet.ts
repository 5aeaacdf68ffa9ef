import { mismatch } from '@nsi/core';
import type { ListedPupil } from '../book/book';
import type { Report } from '../report';
import { checkReport } from './check-report';
import { oneLine } from '../plain-text';
import { rosterOf } from './roster';
import type { Edit } from './sheet';
import { badWorksheet, NO, readLayout, textAt, type Layout } from './worksheet-layout';
import { withFeedback } from './worksheet-feedback';
import { gradeOf, isShownAs, parseNumber, typedByRow } from './worksheet-grades';
import { matchRows } from './worksheet-rows';

/** A Moodle grading worksheet that has been read and found sound. */
export interface Worksheet {
  /** Its rows, for a book to learn their numbers and groups. */
  readonly participants: readonly ListedPupil[];
  /** Without a column for it, nothing tells a grade of ours from one of hers. */
  readonly hasFeedback: boolean;
  /**
   * Writes the marks and feedback, and changes no other byte. `earlier` is the file that an
   * earlier run filled: what the teacher typed there is carried over.
   */
  readonly fill: (report: Report, earlier?: Uint8Array) => FilledWorksheet;
}

/** The filled file, and the names of the copies by what became of them. */
export interface FilledWorksheet {
  readonly bytes: Uint8Array;
  readonly filled: readonly string[];
  /** Those among `filled` whose row already had another grade. */
  readonly replaced: readonly string[];
  /** Those that have no row, or that share one with another copy. */
  readonly unmatched: readonly string[];
  /** The copies matched by a group's or a pupil's name, each with the rows that got its mark. */
  readonly byName: readonly { readonly copy: string; readonly rows: readonly string[] }[];
  /** The pupils whose grade is locked in Moodle. Their rows are left as they are. */
  readonly locked: readonly string[];
  /** The pupils whom Moodle will skip, unless it is allowed to update more recent records. */
  readonly alreadyGraded: readonly string[];
  /** The pupils whose earlier feedback was kept, as ours could not be told from the teacher's. */
  readonly mixed: readonly string[];
  /** The pupils whose grade the teacher typed in a filled worksheet. It stays, in place of ours. */
  readonly kept: readonly string[];
}

const MAX_MEGABYTES = 10;

/** Reads a worksheet in any encoding, delimiter and language. Throws `bad-worksheet`. */
export function parseWorksheet(bytes: Uint8Array): Worksheet {
  if (!((bytes as unknown) instanceof Uint8Array)) {
    const expected = { fr: 'les octets du fichier', en: 'the bytes of the file' };
    throw mismatch('bad-worksheet', { fr: 'Feuille', en: 'Worksheet' }, expected, bytes);
  }
  if (bytes.length > MAX_MEGABYTES * 1e6) {
    throw badWorksheet(`elle dépasse ${MAX_MEGABYTES} Mo`, `it is over ${MAX_MEGABYTES} MB`);
  }
  const layout = readLayout(bytes);
  for (const participant of layout.participants) checkRow(layout, participant);
  const participants = layout.participants.flatMap(({ id, row }) => {
    const [name, group] = [textAt(row, layout.name), textAt(row, layout.group)];
    // An anonymous row teaches nothing but its group: a copy finds it by its number.
    return name || group
      ? { name: name || textAt(row, layout.identifier), moodleId: id, group }
      : [];
  });
  return {
    participants,
    hasFeedback: layout.feedback !== -1,
    fill: (report, earlier) => fill(layout, report, earlier && readLayout(earlier)),
  };
}

function checkRow({ header, maximum }: Layout, { id, row }: Layout['participants'][number]): void {
  if (row.slice(header.length).some(({ text }) => text !== '')) {
    throw badWorksheet(
      `la ligne du participant ${id} a plus de cellules que l’en-tête`,
      `the row of participant ${id} has more cells than the header`,
    );
  }
  if (maximum === -1 || parseNumber(textAt(row, maximum)) > 0) return;
  const found = oneLine(textAt(row, maximum)).slice(0, 40);
  throw badWorksheet(
    `la note maximale du participant ${id} doit être un nombre, et non « ${found} »`,
    `the maximum grade of participant ${id} must be a number, not "${found}"`,
  );
}

function fill(layout: Layout, report: Report, earlier?: Layout): FilledWorksheet {
  checkReport(report);
  const [filled, replaced, unmatched, locked, alreadyGraded, mixed, kept] = Array.from(
    { length: 7 },
    (): string[] => [],
  );
  const typed = typedByRow(layout, report, earlier);
  const byName: { copy: string; rows: string[] }[] = [];
  const edits: Edit[] = [];
  for (const { pupil, rows, isById } of matchRows(layout, rosterOf(report))) {
    const { label, mark, outOf } = pupil;
    if (rows.length === 0) unmatched.push(label);
    if (mark === null || pupil.review) continue;
    const written: string[] = [];
    for (const { row } of rows) {
      const name = isById ? label : textAt(row, layout.name) || textAt(row, layout.identifier);
      if (NO.test(textAt(row, layout.changeable))) {
        locked.push(name);
        continue;
      }
      const [before, grade] = [textAt(row, layout.grade), gradeOf(layout, row, mark, outOf)];
      const hers = typed.get(row);
      if (hers?.grade !== undefined && !isShownAs(grade, hers.grade, 2)) continue;
      typed.delete(row);
      if (before !== '' && !isShownAs(grade, before)) replaced.push(label);
      const isDated = /\d/.test(textAt(row, layout.gradedAt));
      if ((before !== '' || isDated) && !isEnglish(layout)) alreadyGraded.push(name);
      written.push(name);
      edits.push({ row, column: layout.grade, text: grade });
      if (layout.feedback === -1) continue;
      const { text, isMixed } = withFeedback(hers?.feedback ?? '', report, pupil);
      if (isMixed) mixed.push(name);
      edits.push({ row, column: layout.feedback, text });
    }
    if (written.length > 0) filled.push(label);
    if (written.length > 0 && !isById) byName.push({ copy: label, rows: written });
  }
  for (const [row, { grade, feedback }] of typed) {
    if (grade === undefined) continue;
    kept.push(textAt(row, layout.name) || textAt(row, layout.identifier));
    const cells = [
      { column: layout.grade, text: grade },
      { column: layout.feedback, text: feedback },
    ];
    const changed = cells.filter(
      ({ column, text }) => column !== -1 && text !== textAt(row, column),
    );
    edits.push(...changed.map((cell) => ({ row, ...cell })));
  }
  edits.sort((a, b) => a.row[0].start - b.row[0].start || a.column - b.column);
  const names = { filled, unmatched, byName, locked, alreadyGraded, mixed, kept };
  return { bytes: layout.sheet.edit(edits), replaced: [...new Set(replaced)], ...names };
}

/** Moodle reads a grade's date back in English only, and takes any other for too old. */
function isEnglish({ header, identifier }: Layout): boolean {
  return textAt(header, identifier).toLowerCase() === 'identifier';
}
