import { existsSync } from 'node:fs';
import { copyFile, constants } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { Locale, Text } from '@nsi/core';
import { formatReport, type Report } from '@nsi/grader';
import { fileError, readText } from '../files';

/**
 * Keeps a `notes.csv` under another name unless it is still what the `results.json` beside it
 * gives, or is what is about to be written. Returns what to tell the teacher.
 */
export async function setAsideEditedMarks(folder: string, next: Report): Promise<Text[]> {
  const path = join(folder, 'notes.csv');
  if (!existsSync(path)) return [];
  const found = await readText(path);
  const isOf = (report: Report): boolean =>
    formatReport(report, 'csv').replace('\uFEFF', '') === found;
  const isUnedited = await readText(join(folder, 'results.json'))
    .then((json) => isOf(JSON.parse(json) as Report))
    .catch(() => false);
  if (isUnedited || isOf(next)) return [];

  return setAside(path, next.locale);
}

/** Copies a file that is about to be replaced, under a name that is free. */
export async function setAside(path: string, locale: Locale): Promise<Text[]> {
  const { dir, name, ext, base } = parse(path);
  const nameAt = (rank: number): string =>
    join(dir, `${name}-${locale === 'fr' ? 'modifiees' : 'edited'}-${rank}${ext}`);
  let rank = 1;
  while (existsSync(nameAt(rank))) rank++;
  const aside = nameAt(rank);
  await copyFile(path, aside, constants.COPYFILE_EXCL).catch((error: unknown) => {
    throw fileError(aside, error);
  });
  return [
    {
      fr: `${base} contenait autre chose que nos résultats : il est gardé sous le nom ${aside}`,
      en: `${base} held more than our results: it is kept as ${aside}`,
    },
  ];
}
