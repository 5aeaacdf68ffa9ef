import { mismatch } from '@nsi/core';
import type { CopyReport, Report } from '../report';
import { checkReport } from './check-report';
import { verdictOf } from './feedback';
import { markup } from './markup';
import { oneLine } from './plain-text';
import { rosterOf } from './roster';
import type { Cell, Edit } from './sheet';
import { fraction, WORDS } from './words';
import { badWorksheet, readLayout, type Layout } from './worksheet-layout';

/** A Moodle grading worksheet that has been read and found sound. */
export interface Worksheet {
  /** Writes the marks and feedback, and changes no other byte. */
  readonly fill: (report: Report) => FilledWorksheet;
}

/** The filled file, and the names of the copies by what became of them. */
export interface FilledWorksheet {
  readonly bytes: Uint8Array;
  readonly filled: readonly string[];
  /** Those among `filled` whose row already had another grade. */
  readonly replaced: readonly string[];
  /** Those that have no row, or that share one with another copy. */
  readonly unmatched: readonly string[];
}

const MAX_MEGABYTES = 10;
/** Heads our feedback, so that a second run replaces it and keeps what the teacher wrote before. */
const SIGNATURE = '[nsi]';

/** Reads a worksheet in any encoding, delimiter and language. Throws `bad-worksheet`. */
export function parseWorksheet(bytes: Uint8Array): Worksheet {
  if (!((bytes as unknown) instanceof Uint8Array)) {
    const expected = { fr: 'les octets du fichier', en: 'the bytes of the file' };
    throw mismatch('bad-worksheet', { fr: 'Feuille', en: 'Worksheet' }, expected, bytes);
  }
  if (bytes.length > MAX_MEGABYTES * 1e6) {
    throw badWorksheet(`elle dépasse ${MAX_MEGABYTES} Mo`, `it is over ${MAX_MEGABYTES} MB`);
  }
  const layout = readLayout(Buffer.from(bytes));
  for (const participant of layout.participants) checkRow(layout, participant);
  return { fill: (report) => fill(layout, report) };
}

const textAt = (row: readonly Cell[], column: number): string => row.at(column)?.text ?? '';

function parseNumber(text: string): number {
  const plain = text.replace(/\s/g, '').replace(',', '.');
  return /^\d+(\.\d+)?$/.test(plain) ? Number(plain) : NaN;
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

function fill(layout: Layout, report: Report): FilledWorksheet {
  checkReport(report);
  const [filled, replaced, unmatched]: string[][] = [[], [], []];
  const pupils = rosterOf(report);
  const edits: Edit[] = [];
  for (const pupil of pupils) {
    const rows = layout.participants.filter(({ id }) => id === pupil.moodleId);
    const isShared = pupils.some((other) => other !== pupil && other.moodleId === pupil.moodleId);
    if (rows.length === 0 || isShared) unmatched.push(pupil.label);
    if (rows.length === 0 || isShared || pupil.mark === null) continue;
    filled.push(pupil.label);
    for (const { row } of rows) {
      const grade = gradeOf(layout, row, pupil.mark, pupil.outOf);
      const before = textAt(row, layout.grade);
      if (before !== '' && parseNumber(before) !== parseNumber(grade)) replaced.push(pupil.label);
      edits.push({ row, column: layout.grade, text: grade });
      if (layout.feedback === -1) continue;
      const [hers] = textAt(row, layout.feedback).split(SIGNATURE);
      const text = `${hers.trim()} ${SIGNATURE} ${commentOn(pupil, report)}`.trim();
      edits.push({ row, column: layout.feedback, text });
    }
  }
  edits.sort((a, b) => a.row[0].start - b.row[0].start || a.column - b.column);
  return { bytes: layout.sheet.edit(edits), filled, replaced, unmatched };
}

/** Scaled to the row's maximum, and written with its decimal sign. */
function gradeOf(layout: Layout, row: readonly Cell[], mark: number, outOf: number): string {
  const maximum = layout.maximum === -1 ? String(outOf) : textAt(row, layout.maximum);
  const grade = (Math.round((100 * mark * parseNumber(maximum)) / outOf) / 100).toFixed(2);
  const hasComma = /[.,]/.test(maximum) ? maximum.includes(',') : layout.sheet.delimiter === ';';
  return hasComma ? grade.replace('.', ',') : grade;
}

/** Moodle shows a comment as HTML. */
function commentOn({ tasks, mark, outOf }: CopyReport, { locale, title }: Report): string {
  const words = WORDS[locale];
  const faults = tasks
    .filter(({ status }) => status !== 'passed')
    .map((task) => words.labelled(task.id, verdictOf(task, words)));
  const parts = [words.labelled(title, fraction(mark, outOf, words)), ...faults];
  return markup`${oneLine(parts.join(' — '))}`.source;
}
