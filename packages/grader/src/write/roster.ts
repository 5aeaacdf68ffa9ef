import type { CopyReport, Report } from '../report';
import { oneLine } from './plain-text';

/** A copy, with a label and a page name that no other copy has. */
export interface Pupil extends CopyReport {
  readonly label: string;
  readonly page: string;
}

const MAX_LETTERS = 60;
/** The class page, and the names that Windows keeps for devices. */
const RESERVED = /^(index|con|prn|aux|nul|com\d|lpt\d)$/i;

export function rosterOf({ copies }: Report): Pupil[] {
  const [labels, pages] = [new Set<string>(), new Set<string>()];
  return copies.map((copy) => {
    const hasHomonym = copies.some((other) => other !== copy && other.name === copy.name);
    const name = oneLine(copy.name + (hasHomonym && copy.moodleId ? ` (${copy.moodleId})` : ''));
    const label = distinct(labels, (rank) => (rank === 1 ? name : `${name} (${rank})`));
    const stem = stemOf(label);
    const page = distinct(pages, (rank) => (rank === 1 ? `${stem}.html` : `${stem}-${rank}.html`));
    return { ...copy, label, page };
  });
}

/** The tasks that were marked, in the exercise's order. */
export function taskIds({ copies }: Report): string[] {
  return [...new Set(copies.flatMap(({ tasks }) => tasks.map(({ id }) => id)))];
}

/** Letters, digits and dashes only, without accents: safe on any disk, in a link and in a shell. */
function stemOf(label: string): string {
  const words = label
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .normalize()
    .match(/[\p{L}\d_]+/gu);
  const stem = Array.from(words?.join('-') ?? 'copie')
    .slice(0, MAX_LETTERS)
    .join('');
  return RESERVED.test(stem) ? `${stem}_` : stem;
}

/** Ignores case, as the disks of Windows and macOS do. */
function distinct(taken: Set<string>, nameAt: (rank: number) => string): string {
  let rank = 1;
  while (taken.has(nameAt(rank).toUpperCase())) rank++;
  taken.add(nameAt(rank).toUpperCase());
  return nameAt(rank);
}
