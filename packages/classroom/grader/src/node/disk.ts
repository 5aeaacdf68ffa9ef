import { createReadStream } from 'node:fs';
import { lstat, readFile, readdir, realpath, stat } from 'node:fs/promises';
import { sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { causes } from '../read/causes';
import { isLitter, unreadable, withoutReport, type Entry, type StoredFile } from '../read/entry';
import { LIMITS } from '../read/limits';
import { decodeName } from '../read/text';

interface Walk {
  /** Real paths to leave out. */
  readonly except: ReadonlySet<string>;
  /** A teacher may link copies into her class folder. A link inside a copy is never followed. */
  readonly followsLinks: boolean;
  count: number;
}

/** The real paths of those that exist. */
export async function realPaths(paths: readonly string[]): Promise<Set<string>> {
  const found = await Promise.all(paths.map((path) => realpath(path).catch(() => [])));
  return new Set(found.flat());
}

/** Each read opens the file anew, so that a class that is never read to its end holds none. */
export function diskFile(name: string, path: string | Buffer, size: number): StoredFile {
  const slice = async (start: number, end: number): Promise<Uint8Array> =>
    new Uint8Array(
      end > start ? await buffer(createReadStream(path, { start, end: end - 1 })) : [],
    );
  return { name, size, slice, read: () => readFile(path) };
}

/** Everything in a folder, less litter and the reports of earlier runs. */
export async function listFolder(path: string, rules: Omit<Walk, 'count'>): Promise<Entry[]> {
  const walk = { ...rules, count: 0 };
  const entries = await list(Buffer.from(await realpath(path)), 0, walk);
  if (walk.count > LIMITS.entries) throw causes.tooMany(LIMITS.entries);
  return entries ?? [];
}

/** Null for a folder that only holds reports. Paths are bytes, since names need not be UTF-8. */
async function list(folder: Buffer, depth: number, walk: Walk): Promise<Entry[] | null> {
  if (depth > LIMITS.folderDepth) throw causes.tooDeep(LIMITS.folderDepth);
  const found = (await readdir(folder, { encoding: 'buffer' }))
    .map((raw) => ({ name: nameOf(raw), path: Buffer.concat([folder, Buffer.from(sep), raw]) }))
    .filter(({ name }) => !isLitter(name));
  const isOutput = walk.except.has(folder.toString());
  walk.count += found.length;

  const entries: Entry[] = [];
  for (const { name, path } of withoutReport(found, isOutput)) {
    if (walk.count > LIMITS.entries) break;
    const entry = await entryAt(name, path, depth, walk).catch((error: unknown) =>
      unreadable(name, error as Error),
    );
    if (entry) entries.push(entry);
  }
  return entries.length === 0 && (isOutput || found.length > 0) ? null : entries;
}

async function entryAt(
  name: string,
  path: Buffer,
  depth: number,
  walk: Walk,
): Promise<Entry | null> {
  const stats = await (depth === 0 && walk.followsLinks ? stat : lstat)(path);
  if (stats.isDirectory()) {
    const entries = await list(path, depth + 1, walk);
    return entries && { name, entries };
  }
  if (walk.except.has(path.toString())) return null;
  if (!stats.isFile()) throw causes.special();
  return diskFile(name, path, stats.size);
}

function nameOf(raw: Buffer): string {
  return decodeName(raw).normalize();
}
