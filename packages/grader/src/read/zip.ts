import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { isGameError } from '@nsi/core';
import yauzl from 'yauzl';
import { causes } from './causes';
import { decodeName } from './encoding';
import { isLitter, type Entry } from './entry';
import { LIMITS } from './limits';

const UNICODE_PATH = 0x7075;
const METHODS = [0, 8]; // Stored and deflated.

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** The entries of a zip, given as a path or as bytes. Nothing is inflated until it is read. */
export function listZip(source: string | Buffer): Promise<Entry[]> {
  return withZip(source, async (zip) => {
    if (zip.entryCount > LIMITS.entries) throw causes.tooMany(LIMITS.entries);
    const root: Entry[] = [];
    const folders = new Map<string, Entry[]>();
    for await (const entry of zip.eachEntry()) {
      // Names only label the entries, and never reach the disk, so `..` is merely dropped.
      const parts = nameOf(entry)
        .split(/[/\\]/)
        .filter((part, index, all) => !/^\.{0,2}$/.test(part) || index === all.length - 1);
      const name = parts.pop() ?? '';
      const parent = folderAt(parts, root, folders);
      if (!parent || name === '' || isLitter(name)) continue;
      parent.push({ name, size: entry.uncompressedSize, read: () => inflate(source, entry) });
    }
    return root;
  });
}

/** macOS writes UTF-8 without saying so, hence the look at the bytes themselves. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  if (!extraFields.some(({ id }) => id === UNICODE_PATH)) return decodeName(fileNameRaw);
  return yauzl
    .getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false)
    .normalize();
}

/** Makes the folders of a path as needed. Null inside litter. */
function folderAt(parts: string[], root: Entry[], folders: Map<string, Entry[]>): Entry[] | null {
  if (parts.length > LIMITS.folderDepth) throw causes.tooDeep(LIMITS.folderDepth);
  let [parent, path] = [root, ''];
  for (const name of parts) {
    if (isLitter(name)) return null;
    path += `${name}/`;
    const entries = folders.get(path) ?? [];
    if (!folders.has(path)) parent.push({ name, entries });
    if (folders.set(path, entries).size > LIMITS.entries) throw causes.tooMany(LIMITS.entries);
    parent = entries;
  }
  return parent;
}

/** yauzl stops an entry that outgrows its stated size. */
function inflate(source: string | Buffer, entry: yauzl.Entry): Promise<Buffer> {
  return withZip(source, async (zip) => {
    if (entry.isEncrypted()) throw causes.encrypted();
    if (!METHODS.includes(entry.compressionMethod)) throw causes.compression();
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw causes.damagedZip();
    return bytes;
  });
}

/** Opens the zip for one action, so that a class that is never read to its end holds no file. */
async function withZip<T>(
  source: string | Buffer,
  action: (zip: yauzl.ZipFile) => Promise<T>,
): Promise<T> {
  const options = { autoClose: false, decodeStrings: false };
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await (typeof source === 'string'
      ? yauzl.openPromise(source, options)
      : yauzl.fromBufferPromise(source, options));
    return await action(zip);
  } catch (error) {
    throw isGameError(error) || 'syscall' in Object(error) ? error : causes.damagedZip();
  } finally {
    zip?.close();
  }
}
