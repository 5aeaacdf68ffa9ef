import type { Entry, StoredFile } from './entry';

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** The entries of a zip. Its reader is many modules, which a folder of copies does not wait for. */
export async function listZip(file: StoredFile): Promise<Entry[]> {
  return (await import('./unzip')).unzip(file);
}
