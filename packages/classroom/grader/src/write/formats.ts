import { mismatch } from '@nsi/core';
import type { Report } from '../report';
import { checkReport } from './check-report';
import { toCsv } from './csv';
import { gradescopeFailure, toGradescope } from './gradescope';
import { toJunit } from './junit';
import { toJson } from '../plain-text';
import { toPronote } from './pronote';
import { onScale } from './scale';
import { toTable } from './table';
import { toVpl } from './vpl';

/** All that the command and the desk know of a format. */
export interface OutputFormat {
  readonly write: (report: Report) => string;
  /** It describes exactly one copy. */
  readonly isForOneCopy?: true;
  /** What to print when the command fails, for a reader that shows nothing else. */
  readonly failure?: (cause: string) => string;
  /** The desk offers it as a download. */
  readonly file?: { readonly name: string; readonly label: string };
}

const scaled =
  (write: (report: Report) => string) =>
  (report: Report): string =>
    write(onScale(report));

const FORMATS = {
  table: { write: toTable },
  csv: { write: scaled(toCsv), file: { name: 'notes.csv', label: 'CSV' } },
  json: { write: scaled(toJson), file: { name: 'results.json', label: 'JSON' } },
  gradescope: { write: scaled(toGradescope), isForOneCopy: true, failure: gradescopeFailure },
  vpl: { write: scaled(toVpl), isForOneCopy: true },
  junit: { write: toJunit, file: { name: 'junit.xml', label: 'JUnit' } },
  pronote: { write: toPronote },
} satisfies Record<string, OutputFormat>;

/** One of `REPORT_FORMATS`. */
export type ReportFormat = keyof typeof FORMATS;

/** Each format, by name. */
export const OUTPUT_FORMATS: Readonly<Record<ReportFormat, OutputFormat>> = FORMATS;

/** The formats that `formatReport` writes. */
export const REPORT_FORMATS = Object.keys(FORMATS) as readonly ReportFormat[];

/** A report as text, ending in a newline. `gradescope` and `vpl` take exactly one copy. */
export function formatReport(report: Report, format: ReportFormat): string {
  checkReport(report);
  if (!REPORT_FORMATS.includes(format)) {
    const names = REPORT_FORMATS.join(', ');
    const expected = { fr: `un nom parmi ${names}`, en: `one of ${names}` };
    throw mismatch('bad-options', { fr: 'Format', en: 'Format' }, expected, format);
  }
  const { write, isForOneCopy } = OUTPUT_FORMATS[format];
  if (!isForOneCopy || report.copies.length === 1) return write(report);
  const subject = { fr: `Format ${format}`, en: `Format ${format}` };
  throw mismatch('bad-options', subject, { fr: '1 copie', en: '1 copy' }, report.copies.length);
}
