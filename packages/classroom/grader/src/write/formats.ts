import { mismatch } from '@nsi/core';
import type { Report } from '../report';
import { checkReport } from './check-report';
import { toCsv } from './csv';
import { toGradescope } from './gradescope';
import { toJunit } from './junit';
import { toJson } from '../plain-text';
import { toPronote } from './pronote';
import { toTable } from './table';
import { toVpl } from './vpl';

/** The formats that `formatReport` writes. */
export const REPORT_FORMATS = ['table', 'json', 'csv', 'gradescope', 'vpl', 'junit'] as const;

/** One of `REPORT_FORMATS`. */
export type ReportFormat = (typeof REPORT_FORMATS)[number];

const OF_A_CLASS = { table: toTable, json: toJson, csv: toCsv, junit: toJunit, pronote: toPronote };
const OF_ONE_COPY = { gradescope: toGradescope, vpl: toVpl };

/** A report as text, ending in a newline. `gradescope` and `vpl` take exactly one copy. */
export function formatReport(report: Report, format: ReportFormat): string;
/** `pronote` is one column of marks, to paste. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- the released signature stays
export function formatReport(report: Report, format: ReportFormat | 'pronote'): string;
export function formatReport(report: Report, format: ReportFormat | 'pronote'): string {
  checkReport(report);
  if (format !== 'pronote' && !REPORT_FORMATS.includes(format)) {
    const names = [...REPORT_FORMATS, 'pronote'].join(', ');
    const expected = { fr: `un nom parmi ${names}`, en: `one of ${names}` };
    throw mismatch('bad-options', { fr: 'Format', en: 'Format' }, expected, format);
  }
  if (format !== 'gradescope' && format !== 'vpl') return OF_A_CLASS[format](report);
  if (report.copies.length === 1) return OF_ONE_COPY[format](report, report.copies[0]);
  const subject = { fr: `Format ${format}`, en: `Format ${format}` };
  throw mismatch('bad-options', subject, { fr: '1 copie', en: '1 copy' }, report.copies.length);
}
