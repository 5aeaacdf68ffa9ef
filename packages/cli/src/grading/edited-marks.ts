import { existsSync } from 'node:fs';
import { copyFile, constants } from 'node:fs/promises';
import { join } from 'node:path';
import type { Text } from '@nsi/core';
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

  const nameAt = (rank: number): string =>
    join(folder, `notes-${next.locale === 'fr' ? 'modifiees' : 'edited'}-${rank}.csv`);
  let rank = 1;
  while (existsSync(nameAt(rank))) rank++;
  const aside = nameAt(rank);
  await copyFile(path, aside, constants.COPYFILE_EXCL).catch((error: unknown) => {
    throw fileError(aside, error);
  });
  return [
    {
      fr: `notes.csv avait été modifié à la main : il est gardé sous le nom ${aside}`,
      en: `notes.csv had been edited by hand: it is kept as ${aside}`,
    },
  ];
}
