import { isGameError } from '@nsi/core';
import { Reader, ZipReader, type Entry as ZipEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { causes } from './causes';
import type { Entry, StoredFile } from './entry';
import { LIMITS } from './limits';
import { decodeName } from './text';
import { treeOf } from './tree';

const METHODS = [0, 8]; // Stored and deflated.
const OPTIONS = { useWebWorkers: false, checkCrc32: true, strictness: 'tolerant' } as const;

class FileReader extends Reader<StoredFile> {
  constructor(private readonly file: StoredFile) {
    super(file);
    this.size = file.size;
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return this.file.slice(start, start + length);
  }
}

/** Nothing is inflated until it is read. */
export async function unzip(file: StoredFile): Promise<Entry[]> {
  const entries = await entriesOf(file).catch(asCause);
  return treeOf(
    entries.map((entry) => ({
      name: entry.filenameUTF8 ? entry.filename : decodeName(entry.rawFilename),
      size: entry.uncompressedSize,
      read: () => inflate(entry).catch(asCause),
    })),
  );
}

async function entriesOf(file: StoredFile): Promise<ZipEntry[]> {
  const entries: ZipEntry[] = [];
  let count = 0;
  const onprogress = (_done: number, total: number): void => void (count = total);
  const zip = new ZipReader(new FileReader(file), OPTIONS);
  for await (const entry of zip.getEntriesGenerator({ onprogress })) {
    if (count > LIMITS.entries) throw causes.tooMany(LIMITS.entries);
    entries.push(entry);
  }
  return entries;
}

async function inflate(entry: ZipEntry): Promise<Uint8Array> {
  if (entry.encrypted) throw causes.encrypted();
  if (!METHODS.includes(entry.compressionMethod)) throw causes.compression();
  // Its room is its stated size, which the limits were checked on: writing past it fails.
  const bytes = new Uint8Array(entry.uncompressedSize);
  let length = 0;
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, length);
    length += chunk.length;
  };
  if (!entry.directory) await entry.getData(new WritableStream({ write }));
  return bytes;
}

function asCause(error: unknown): never {
  throw isGameError(error) || 'syscall' in Object(error) ? error : causes.damagedZip();
}
