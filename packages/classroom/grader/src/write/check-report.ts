import { isRecord, mismatch } from '@nsi/core';

/** Refuses what is not a report, such as one of another format read back from a file. */
export function checkReport(report: unknown): void {
  const { format, locale, copies } = isRecord(report) ? report : ({} as Record<string, unknown>);
  if (format === 1 && (locale === 'fr' || locale === 'en') && Array.isArray(copies)) return;
  const expected = { fr: 'ce que renvoie grade', en: 'what grade returns' };
  throw mismatch('bad-report', { fr: 'Rapport', en: 'Report' }, expected, report);
}
