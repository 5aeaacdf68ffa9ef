import type { BookSettings } from '../book/book';
import type { BookReport, BookRow, BookTask } from '../book/rows';
import type { CopyReport, Report } from '../report';
import { oneLine } from '../plain-text';

/** A copy, with a label and a page name that no other copy has. A book's rows have more. */
export interface Pupil extends CopyReport, Partial<Omit<BookRow, keyof CopyReport>> {
  readonly tasks: readonly BookTask[];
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
    const { label: given } = copy as Partial<BookRow>;
    const name = oneLine(
      given ?? copy.name + (hasHomonym && copy.moodleId ? ` (${copy.moodleId})` : ''),
    );
    const label = distinct(labels, (rank) => (rank === 1 ? name : `${name} (${rank})`));
    const stem = stemOf(label);
    const page = distinct(pages, (rank) => (rank === 1 ? `${stem}.html` : `${stem}-${rank}.html`));
    return { ...copy, label, page };
  });
}

/** The tasks that were marked, in the exercise's order. */
export function taskIds(report: Report): string[] {
  const ids = report.copies.flatMap(({ tasks }) => tasks.map(({ id }) => id));
  return settingsOf(report)?.weights.map(({ name }) => name) ?? [...new Set(ids)];
}

export function taskOf({ tasks }: Pupil, id: string): BookTask | undefined {
  return tasks.find((task) => task.id === id);
}

/** There if the report is a book's. */
export function settingsOf(report: Report): BookSettings | undefined {
  return (report as Partial<BookReport>).settings;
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
