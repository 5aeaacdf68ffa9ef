/** A file or a folder, on disk or in a zip. Listing it reads none of its content. */
export type Entry = File | Folder;

export interface File {
  readonly name: string;
  readonly size: number;
  readonly read: () => Promise<Buffer>;
}

export interface Folder {
  readonly name: string;
  readonly entries: Entry[];
}

export function isFolder(entry: Entry): entry is Folder {
  return 'entries' in entry;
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

export function withoutExtension(name: string): string {
  return name.replace(/(?<=.)(\.py|\.ipynb|\.tar)?\.[a-z\d]{1,5}$/i, '');
}

const collator = new Intl.Collator('fr', { numeric: true });

/** Alphabetical order, whatever the order of the disk or of the archive. */
export function byName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name) || Number(a.name > b.name) - Number(a.name < b.name);
}
