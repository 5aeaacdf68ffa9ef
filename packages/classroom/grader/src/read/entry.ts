import { causes } from './causes';

/** A file or a folder, on disk or in a zip. Listing it reads none of its content. */
export type Entry = File | Folder;

export interface File {
  readonly name: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
  /** Set on the page that Moodle makes of an answer typed online. */
  readonly isOnlineText?: boolean;
}

/** A file that can be read in parts, so that a zip need not fit in memory. */
export interface StoredFile extends File {
  readonly slice: (start: number, end: number) => Promise<Uint8Array>;
}

export interface Folder {
  readonly name: string;
  readonly entries: Entry[];
}

/** One pupil's entries, not yet read. */
export interface Submission {
  readonly name: string;
  readonly moodleId?: string;
  /** The same for all that one pupil or group handed in through Moodle. */
  readonly owner?: string;
  /** Where it was found, to tell homonyms apart. */
  readonly origin: string;
  readonly entries: Entry[];
  /** A zip that was taken for one pupil's modules, with no proof. */
  readonly mayBeClass?: boolean;
  /** What the teacher gave to the whole class. */
  readonly attached?: readonly Entry[];
}

export function isFolder(entry: Entry): entry is Folder {
  return 'entries' in entry;
}

export function storedFile(name: string, content: Uint8Array | Blob): StoredFile {
  const size = 'size' in content ? content.size : content.length;
  const slice = async (start: number, end: number): Promise<Uint8Array> =>
    'size' in content
      ? new Uint8Array(await content.slice(start, end).arrayBuffer().catch(gone))
      : new Uint8Array(content.subarray(start, end));
  return { name, size, slice, read: () => slice(0, size) };
}

/** A browser refuses to read a file that has changed since it was given. */
function gone(): never {
  throw causes.gone();
}

/** A file that says why it cannot be read only when asked, so that it costs one copy at most. */
export function unreadable(name: string, cause: Error): Entry {
  return { name, size: 0, read: () => Promise.reject(cause) };
}

/** Hidden files, editors' backups, and what systems and package managers leave behind. */
const LITTER =
  /^(\..*|~\$.*|.*(~|\.pyc)|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|Icon\r|venv|site-packages|node_modules)$/is;

export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

const REPORT_SIGNS = ['index.html', 'notes.csv', 'results.json'];
const REPORT_FILE = /\.(html|csv)$|^results\.json$/;

/** A folder's entries less the report that an earlier run wrote there. */
export function withoutReport<T extends { name: string }>(entries: T[], isOutput = false): T[] {
  const hasReport = REPORT_SIGNS.every((sign) => entries.some(({ name }) => name === sign));
  return isOutput || hasReport ? entries.filter(({ name }) => !REPORT_FILE.test(name)) : entries;
}

export function withoutExtension(name: string): string {
  return name.replace(/(?<=.)(\.py|\.ipynb|\.tar)?\.[a-z\d]{1,5}$/i, '');
}

const collator = new Intl.Collator('fr', { numeric: true });

/** Alphabetical order, whatever the order of the disk or of the archive. */
export function byName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name) || Number(a.name > b.name) - Number(a.name < b.name);
}
